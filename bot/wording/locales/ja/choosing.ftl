choosing-others = 選択中：{ $names }。
choosing-done = 全員が選びました。
choosing-picked = 選択中のカード：{ $cards }。
choosing-confirmed = { $cards }を選びました。
refusal-enough-picked = 必要な枚数はもう選んであります。入れ替えるには、先に外すカードをもう一度押してください。
refusal-picks-changed = そのボタンが表示された後に選択が変わりました。確認してから、もう一度確定してください。
refusal-already-chosen = カードはもう選び終えています。全員が選ぶと先に進みます。
