drawn-choosing = 还有{ $count }人在选牌
drawn-chosen = 都选好了
