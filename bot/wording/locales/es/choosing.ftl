choosing-others = Aún eligiendo: { $names }.
choosing-done = Todo el mundo ha elegido.
choosing-picked = Elegidas hasta ahora: { $cards }.
choosing-confirmed = Has elegido { $cards }.
refusal-enough-picked = Ya tienes suficientes cartas elegidas. Para cambiar una, vuelve a pulsarla primero.
refusal-picks-changed = Tu selección ha cambiado desde que apareció ese botón. Revísala y confirma de nuevo.
refusal-already-chosen = Ya has elegido tus cartas. La partida sigue cuando todo el mundo haya elegido.
