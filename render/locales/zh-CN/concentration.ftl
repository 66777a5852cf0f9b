concentration-title = 记忆翻牌
concentration-drawn-goal = 对子最多者胜
concentration-drawn-flipped = 翻开{ $position }号
concentration-drawn-found = 找到{ $card }
concentration-drawn-missed = 没配上
