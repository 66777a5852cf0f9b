concentration-title = Найди пару
concentration-drawn-goal = У кого больше пар
concentration-drawn-flipped = Карта { $position }
concentration-drawn-found = Пара { $card }
concentration-drawn-missed = Мимо
