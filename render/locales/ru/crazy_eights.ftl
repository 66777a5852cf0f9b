crazy-eights-title = Восьмёрки
crazy-eights-drawn-single-hand = Одна раздача
crazy-eights-drawn-played =
    { $drawn ->
        [0] Ход { $card }
       *[other] Добор { $drawn }, ход { $card }
    }
crazy-eights-drawn-reversed = Разворот { $card }
crazy-eights-drawn-called = Заказ: { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Пропуск хода
crazy-eights-drawn-last-card = Одна карта!
crazy-eights-drawn-next = Потом
crazy-eights-drawn-swap = Обмен!
crazy-eights-drawn-swapped = Обмен: { $name }
crazy-eights-drawn-forgot = Не объявлено!
crazy-eights-drawn-big-stack = Ой!
crazy-eights-drawn-blocked = Тупик: ходов нет
crazy-eights-drawn-went-out = { $name } выходит
crazy-eights-drawn-out = Всё!
crazy-eights-drawn-suit =
    { $suit ->
        [clubs] Трефы
        [diamonds] Бубны
        [hearts] Червы
       *[spades] Пики
    }
