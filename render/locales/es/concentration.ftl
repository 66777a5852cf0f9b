concentration-title = Memoria
concentration-drawn-goal = Junta más parejas
concentration-drawn-flipped = Volteó la { $position }
concentration-drawn-found = Halló { $card }
concentration-drawn-missed = Falló
