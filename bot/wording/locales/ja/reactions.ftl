reaction-clap = 拍手
    .told = { Who }が拍手した。
reaction-laugh = 笑う
    .told = { Who }が笑った。
reaction-gasp = びっくり
    .told = { Who }がびっくりした。
reaction-groan = がっかり
    .told = { Who }ががっかりした。
