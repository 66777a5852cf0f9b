concentration-title = 神経衰弱
concentration-drawn-goal = ペアの数で勝負
concentration-drawn-flipped = { $position }番めくり
concentration-drawn-found = { $card }ゲット
concentration-drawn-missed = はずれ
