choosing-others = Seçimi sürenler: { $names }.
choosing-done = Herkes seçti.
choosing-picked = Şimdiye kadar seçilenler: { $cards }.
choosing-confirmed = Seçimin: { $cards }.
refusal-enough-picked = Yeterince kart seçtin. Birini değiştirmek için önce ona yeniden bas.
refusal-picks-changed = O düğme gösterildikten sonra seçimin değişti. Kontrol edip yeniden onayla.
refusal-already-chosen = Kartlarını zaten seçtin. Herkes seçince oyun devam eder.
