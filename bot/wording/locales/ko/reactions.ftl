reaction-clap = 박수
    .told = { Who-subject } 박수를 쳐요.
reaction-laugh = 웃음
    .told = { Who-subject } 웃어요.
reaction-gasp = 깜짝
    .told = { Who-subject } 깜짝 놀라요.
reaction-groan = 한숨
    .told = { Who-subject } 한숨을 쉬어요.
