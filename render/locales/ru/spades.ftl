spades-title = Пики
spades-drawn-hand-of = Раздача { $number } из { $count }
spades-drawn-no-bid = Нет заказа
spades-drawn-taken = Взято { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Ноль
    *[other] Ноль, взято { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Заказ: ноль
    *[other] Заказ: { $bid }
    }
spades-drawn-nil = Ноль
spades-drawn-score = Счёт
spades-drawn-tricks = Взято
spades-drawn-bags = Меш.
spades-drawn-total = Заказано взяток
spades-drawn-trumps = козыри
spades-drawn-unbroken = Заходить нельзя
spades-drawn-broken = Заходить можно

spades-drawn-all-made = Обе пары выполнили заказ
spades-drawn-one-missed = Одна пара не выполнила заказ
spades-drawn-both-missed = Обе пары не выполнили заказ
spades-sum-before = До этой раздачи
spades-sum-contract = Заказ { $bid }, взято { $taken }
spades-sum-nil = Ноль сыгран ({ $name })
spades-sum-nil-failed = Ноль сорван ({ $name })
spades-sum-bags = Мешки: ещё { $new }, всего { $total }
spades-sum-extra = Лишние взятки
spades-sum-penalty = Штраф за { $paid }, остаток { $left }
