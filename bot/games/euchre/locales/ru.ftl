### Euchre. Model-translated.
### Terms: козырь, открытая карта, заказать, играющие, защитники, правый и левый бауэр, соло, пропускать раздачу.

euchre-blurb = Закажи козырь и возьми с напарником три взятки из пяти.
euchre-rated = Игры до 10 очков и больше идут в рейтинг.
euchre-score =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } взятка
     [few] { $tricks } взятки
    *[many] { $tricks } взяток
    }
euchre-aim =
    Игра до { $count ->
        [one] { $count } очка
        [few] { $count } очков
       *[many] { $count } очков
    }
euchre-preset-quick = Быстрая игра до { $winning_score }
euchre-preset-single-hand = Одна раздача

euchre-rules-bidding =
    Напротив сидит твой **напарник**. Играют картами от девятки до туза. Все получают по пять, и ещё одна — **открытая карта**.
    - По очереди пасуйте или **заказывайте** её масть **козырем**. После заказа сдающий берёт открытую карту и втайне сносит другую.
    - Если все спасовали, можно заказать любую другую масть.
euchre-rules-redeal = - Если все снова спасовали, сдаёт следующий.
euchre-rules-stuck = - Сдающему нельзя пасовать второй раз.
euchre-rules-play =
    - Старше всех козырный валет — **правый бауэр**. За ним другой валет того же цвета, **левый бауэр**: он козырь и к своей масти больше не относится. Дальше туз, король, дама, десятка и девятка.
    - Все кладут по карте во **взятку** и обязаны ходить в масть, если могут. Берёт старший козырь, а без козырей — старшая карта масти хода. Кто взял, тот ходит.
    - **Играющие**, то есть заказавшая пара, получают 1 за три или четыре взятки и 2 за все пять. Если меньше, это **юкер**, и защитники получают 2.
    - Когда играешь **соло**, напарник пропускает раздачу. Пять взяток тогда дают 4.
    Побеждает пара, которая первой наберёт { euchre-score }.

euchre-option-winning_score = Очки для победы
    .help = До скольких очков идёт игра
euchre-option-stick_the_dealer = Заказ поневоле
    .help = Сдающий обязан заказать, если все дважды спасовали

euchre-button-call = Заказ: { $what }
euchre-button-alone = Соло: { $what }
euchre-gets-you = ты берёшь { $card }
euchre-gets-partner = { $card } напарнику ({ $name })
euchre-gets-opponent = { $card } сопернику ({ $name })
euchre-gets-nobody = никто не берёт { $card }
euchre-button-pass = Пас
euchre-button-go-alone = Соло…
euchre-button-back = Назад
euchre-button-trump = { $card } (козырь)
euchre-bower = { $card } (левый бауэр, козырь)

euchre-prompt-call = Заказать { $suit }?
euchre-prompt-name = Закажи масть или пасуй.
euchre-prompt-stuck = Нужно заказать масть.
euchre-prompt-discard = Снеси карту втайне.
euchre-prompt-alone =
    Играть без напарника?
    { $name } пропустит раздачу. Пять взяток тогда дают 4, а не 2.
euchre-bower-led = Положили { $card }, а левый бауэр — это { $suit }, так что ход с козыря.
euchre-bower-follows = Можно положить { $card }: левый бауэр — это { $suit }, он идёт в масть.
euchre-bower-stays = Ты держишь { $card }, но левый бауэр — это { $suit }, а не { $led }.
euchre-aside-out = Ты пропускаешь раздачу: { $name } играет соло.
euchre-aside-decided =
    Раздача доиграется сама.
    Выбор уже не изменит счёт.

euchre-tip-call = Заказывай, если возьмёте три взятки. Лучшие козыри — два валета этого цвета.
euchre-tip-name = Теперь козырем может стать любая другая масть, а открытую карту никто не берёт.
euchre-tip-discard = Оставь козыри и тузы. Масть, которой у тебя нет, можно бить козырем.
euchre-tip-lead = Остальные обязаны ходить в масть. Тебя побьёт лишь старшая карта или козырь.
euchre-tip-follow = Ходи в масть, если можешь. Взятки напарника — и твои тоже.
euchre-tip-void = Любой козырь бьёт другие масти. Береги его, если взятку берёт напарник.

euchre-shown-trumps = Козырь: { $suit }. Заказ: { Who }.
euchre-shown-out = Соло: { $who ->
     [you] ты пропускаешь
    *[other] { $who } пропускает
    } раздачу.
euchre-shown-upcard = { $who ->
     [you] Ты сдаёшь и открываешь
    *[other] { $who } сдаёт и открывает
    } { $card }.
euchre-shown-taken = { $who ->
     [you] Ты сдаёшь и берёшь
    *[other] { $who } сдаёт и берёт
    } { $card }.
euchre-shown-left = { $who ->
     [you] Ты сдаёшь и закрываешь
    *[other] { $who } сдаёт и закрывает
    } { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { $who ->
     [you] Ты пасуешь
    *[other] { $who } пасует
    }.
euchre-told-turned-down = Закрыли { $card }.
euchre-told-called = { $who ->
     [you] Ты заказываешь
    *[other] { $who } заказывает
    } { $suit }.
euchre-told-alone = { $who ->
     [you] Ты заказываешь
    *[other] { $who } заказывает
    } { $suit }, соло.
euchre-told-took-up = { $who ->
     [you] Ты берёшь
    *[other] { $who } берёт
    } { $card }.
euchre-told-discard = { $who ->
     [you] Ты сносишь
    *[other] { $who } сносит
    } карту.
euchre-told-own-discard = Ты сносишь { $card }.
euchre-told-trick = { $who ->
     [you] Ты берёшь
    *[other] { $who } берёт
    } взятку.
euchre-outcome-passed = Все спасовали, очков никому.
euchre-outcome-made = У играющих { euchre-tricks }: { euchre-score }.
euchre-outcome-euchred = Юкер! У играющих { euchre-tricks }, и защитники получают { euchre-score }.

euchre-hint-pass = Пасуй.
euchre-hint-call = Закажи { $suit }.
euchre-hint-alone = Закажи { $suit }, соло.
euchre-hint-discard = Снеси { $card }.
euchre-hint-play = Положи { $card }.
euchre-why-holds = С такими картами это выглядит лучше всего. Козырей: { $trumps }. Из них бауэров: { $bowers }. Других тузов: { $aces }.
euchre-why-assists = К тому же открытую карту получит напарник.
euchre-why = { $why ->
     [pass-looks-better] С этими картами заказ, скорее всего, хуже.
     [feeds-dealer] Заказ даст сопернику козырь, и твои карты этого не окупят.
     [empties-suit] Этой масти у тебя не останется, и её можно будет бить козырем.
     [least-useful] Эта карта вряд ли пригодится.
     [only-card] Больше ходить нечем.
     [unbeatable] Соперникам её не побить.
     [top-of-suit] Её побьёт только козырь.
     [helps-maker] Заказ у напарника, и ход с козыря выбьет козыри соперников.
     [draws-trumps] Ход с козыря заставит остальных отдать свои.
     [goes-ahead] Пока она старшая, но её ещё могут побить.
     [partner-ahead] Взятку берёт напарник, не мешай.
     [cannot-win] Эту взятку не взять, а эту карту жаль меньше всего.
     [saves-better] Отдай эту взятку и сбереги карту получше.
    *[looks-best] Она может не взять, но для следующих взяток это, похоже, лучший ход.
    }
