concentration-title = Memória
concentration-drawn-goal = Faça mais pares
concentration-drawn-flipped = Virou a { $position }
concentration-drawn-found = Achou { $card }
concentration-drawn-missed = Errou
