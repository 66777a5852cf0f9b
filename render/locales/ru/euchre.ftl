## Euchre

euchre-title = Юкер
euchre-drawn-single-hand = Одна раздача
euchre-drawn-dealer = Сдаёт
euchre-drawn-maker = Заказ
euchre-drawn-alone = Соло
euchre-drawn-out = Отдых
euchre-drawn-upcard = Открыта
euchre-drawn-taken = Взята
euchre-drawn-left = Закрыта
euchre-drawn-trumps = Козырь
euchre-drawn-best = Старшие при заказе
euchre-drawn-choices = Можно заказать
euchre-drawn-you-sit-out = Ты вне раздачи
euchre-drawn-tricks = { $count ->
     [one] { $count } взятка
     [few] { $count } взятки
    *[many] { $count } взяток
    }
euchre-drawn-passed = Пас
euchre-drawn-called = Заказ: { $suit ->
        [clubs] трефы
        [diamonds] бубны
        [hearts] червы
       *[spades] пики
    }
euchre-drawn-took-up = Берёт { $card }
euchre-drawn-all-passed = Все спасовали
euchre-drawn-before = Прежний счёт
euchre-drawn-made = Заказ сыгран
euchre-drawn-march = Все пять взяток!
euchre-drawn-lone-march = Все пять соло!
euchre-drawn-euchred = Заказ сорван!
