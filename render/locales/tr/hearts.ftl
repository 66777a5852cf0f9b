## Hearts

hearts-title = Maça Kızı
hearts-drawn-goal = Az kazanır, sınır { $score }
hearts-drawn-goal-single = En az puan kazanır
hearts-drawn-pass = { $way ->
     [left] Sola ver
     [right] Sağa ver
    *[across] Karşıya ver
    }
hearts-drawn-to = Alan: { $name }
hearts-drawn-broken = Kupa açıldı
hearts-drawn-unbroken = Kupa açılmadı
hearts-drawn-from = Veren: { $name }
hearts-drawn-gave = Verdiğin
hearts-drawn-passed = { $count } kart verdi
hearts-drawn-moon = Kafa attı!
hearts-drawn-shot = { $name } kafa attı!
hearts-drawn-took-queen = Kızı { $name } aldı
