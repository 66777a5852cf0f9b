choosing-others = Ainda escolhendo: { $names }.
choosing-done = Todo mundo já escolheu.
choosing-picked = Escolhidas até agora: { $cards }.
choosing-confirmed = Você escolheu { $cards }.
refusal-enough-picked = Você já escolheu cartas suficientes. Para trocar uma, toque nela de novo primeiro.
refusal-picks-changed = Sua seleção mudou desde que esse botão apareceu. Confira e confirme de novo.
refusal-already-chosen = Você já escolheu suas cartas. O jogo continua quando todo mundo escolher.
