### Hearts. Terms: to pass = передать, hearts are broken = червы открыты, to shoot the moon =
### прокрутить динамо.

hearts-blurb = Не бери червы и даму пик. Побеждает тот, у кого меньше очков.
hearts-rated = На рейтинг идут игры до 100 и больше.
hearts-score = { $count ->
     [one] { $count } очко
     [few] { $count } очка
    *[many] { $count } очков
    }
hearts-aim = Меньше всех очков, когда кто-то наберёт { $count }
hearts-aim-single = Меньше всех очков за одну раздачу

hearts-rules-points = Бери как можно меньше очков. Каждая карта **червей** — 1 очко, а **дама пик** — 13.
hearts-rules-passing = - Сначала все **передают три карты**: в первой раздаче налево, потом направо, потом напротив. В каждой четвёртой передачи нет.
hearts-rules-play =
    - Первой идёт двойка треф, остальные кладут по карте. Это **взятка**.
    - Если есть **масть захода**, ходи в неё. Старшая карта этой масти берёт взятку и заходит снова. Туз старше всех.
    - В первую взятку нельзя класть червы и даму пик, а заходить с червей нельзя, пока их не сбросят: тогда **червы открыты**. Исключение — если больше ничего нет.
    - Забери все червы и даму, чтобы **прокрутить динамо**: тебе 0, остальным по 26.
hearts-rules-queen-breaks = - Дама пик тоже открывает червы.
hearts-rules-jack = - **Валет бубен** даёт -10 тому, кто его взял, даже при динамо.
hearts-rules-winning = Когда после раздачи у кого-то { $count } или больше, **побеждает наименьший счёт**.
hearts-rules-single = После одной раздачи **побеждает наименьший счёт**.

hearts-option-losing_score = Предел очков
    .help = Конец игры; побеждает наименьший счёт
hearts-option-jack_bonus = Бонус за валета
    .help = Валет бубен стоит -10
hearts-option-queen_breaks = Дама открывает червы
    .help = После дамы пик можно зайти с червей
hearts-option-no_passing = Без передачи
    .help = Играем тем, что сдали

hearts-preset-quick = Быстрая игра до { $losing_score }
hearts-preset-single-hand = Одна раздача

hearts-button-pass = { $way ->
     [left] Передать налево
     [right] Передать направо
    *[across] Передать напротив
    }
hearts-prompt-pass = { $count ->
     [one] Передай { $count } карту.
     [few] Передай { $count } карты.
    *[many] Передай { $count } карт.
    }
hearts-prompt-open = Для начала положи { $card }.
hearts-prompt-unbroken = Заходи, но не с червей.
hearts-prompt-first-trick = Треф нет. В первую взятку нельзя класть червы и даму пик.

hearts-tip-pass = Старшие карты берут лишние взятки, так что передай их. Мелкие пики оставь.
hearts-tip-points = Очки — это плохо: каждая взятая карта червей даёт 1, а дама пик — 13.
hearts-tip-duck = Взятку берёт старшая карта масти захода. Клади карту младше.
hearts-tip-discard = Другая масть не берёт, так что сбрось даму пик или старшие червы.
hearts-tip-queen = В этой взятке дама пик. Кто её заберёт, получит 13 очков.
hearts-tip-jack = Постарайся взять валета бубен: он снимает 10 очков.
hearts-tip-moon = Кто заберёт все червы и даму, получит 0, а остальные — по 26.

hearts-shown-way = { $way ->
     [left] Все передают три карты налево.
     [right] Все передают три карты направо.
    *[across] Все передают три карты напротив.
    }
hearts-shown-receiver = Твои карты — для { whom }.
hearts-shown-received = От игрока { $name }: { $cards }.
hearts-shown-gave = Передано: { $cards }.
hearts-shown-broken = Червы открыты.
hearts-shown-unbroken = Червы не открыты.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score } и { $points } в этой раздаче.
hearts-shown-values = Карта червей — 1 очко, дама пик — 13.
hearts-shown-values-jack = { hearts-shown-values } Валет бубен даёт -10.
hearts-shown-gain = { $name }: { hearts-score } за эту раздачу.
hearts-shown-taken = Взято: { $cards }.
hearts-count = { $count ->
     [one] { $count } карта червей
     [few] { $count } карты червей
    *[many] { $count } карт червей
    }

hearts-told-passed = { $count ->
     [one] { $who ->
         [you] Ты передаёшь
        *[other] { $who } передаёт
        } { $count } карту.
     [few] { $who ->
         [you] Ты передаёшь
        *[other] { $who } передаёт
        } { $count } карты.
    *[many] { $who ->
         [you] Ты передаёшь
        *[other] { $who } передаёт
        } { $count } карт.
    }
hearts-told-trick = { $count ->
     [0] { who-takes } взятку.
    *[other] { who-takes } взятку: { hearts-score }.
    }
hearts-told-moon = { $who ->
     [you] Ты крутишь
    *[other] { $who } крутит
    } динамо! Остальным по 26 очков.
hearts-outcome = { who-takes } даму пик.

hearts-hint-pass = Передай { $card }.
hearts-hint-play = Положи { $card }.
hearts-why = { $why ->
     [unguarded] Мелких пик мало, и она может стоить тебе 13 очков.
     [high] Такая крупная карта берёт лишние взятки.
     [shortens] Чем раньше кончится эта масть, тем раньше сможешь сбрасывать очки.
     [weak] С такими картами можно прокрутить динамо, а эта не нужна.
     [only] Больше ходить нечем.
     [settled] Очков не осталось, подойдёт любая.
     [shoots] У других нет во взятках ни червей, ни дамы: попробуй прокрутить динамо.
     [stops] Все очки пока у одного игрока, а так можно сорвать динамо.
     [jack] Она может принести валета бубен, а это -10.
     [unloads] Она не возьмёт взятку, и её очки достанутся другим.
     [ducks] Она не возьмёт взятку, и ты ничего не получишь.
     [free] В этой взятке нет очков, её можно брать.
     [drives] Мелкая пика помогает выбить даму.
     [low] Оставшиеся карты этой масти в основном старше, так что она вряд ли возьмёт.
    *[risks] Она может взять взятку, но в итоге выглядит дешевле всего.
    }
