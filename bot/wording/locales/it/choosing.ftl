choosing-others = Scelta in corso: { $names }.
choosing-done = Tutti hanno scelto.
choosing-picked = Scelte finora: { $cards }.
choosing-confirmed = La tua scelta: { $cards }.
refusal-enough-picked = Hai già scelto abbastanza carte. Per cambiarne una, prima premila di nuovo.
refusal-picks-changed = La tua selezione è cambiata da quando è comparso quel pulsante. Controllala e conferma di nuovo.
refusal-already-chosen = Hai già scelto le tue carte. Si continua quando tutti hanno scelto.
