drawn-choosing = { $count }명 고르는 중
drawn-chosen = 모두 골랐어요
