drawn-choosing = あと{ $count }人が選択中
drawn-chosen = 全員選択済み
