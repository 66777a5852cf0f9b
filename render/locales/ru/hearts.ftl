## Hearts

hearts-title = Червы
hearts-drawn-goal = До { $score }, меньше — лучше
hearts-drawn-goal-single = Меньше очков — лучше
hearts-drawn-pass = { $way ->
     [left] Передай налево
     [right] Передай направо
    *[across] Напротив
    }
hearts-drawn-to = Кому: { $name }
hearts-drawn-broken = Червы открыты
hearts-drawn-unbroken = Червы закрыты
hearts-drawn-from = От: { $name }
hearts-drawn-gave = Отдано
hearts-drawn-passed = Передаёт { $count }
hearts-drawn-moon = Динамо!
hearts-drawn-shot = { $name } крутит динамо!
hearts-drawn-took-queen = { $name } берёт даму
