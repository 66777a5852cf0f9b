choosing-others = Trwa wybór: { $names }.
choosing-done = Wszyscy już wybrali.
choosing-picked = Dotąd wybrane: { $cards }.
choosing-confirmed = Twój wybór: { $cards }.
refusal-enough-picked = Masz już dość wybranych kart. Aby którąś wymienić, najpierw naciśnij ją ponownie.
refusal-picks-changed = Twój wybór zmienił się, odkąd pojawił się ten przycisk. Sprawdź go i potwierdź jeszcze raz.
refusal-already-chosen = Twoje karty są już wybrane. Gra ruszy dalej, gdy wszyscy wybiorą.
