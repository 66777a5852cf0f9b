## Gin Rummy

gin-rummy-title = Джин-рамми
gin-rummy-drawn-single-hand = Одна раздача
gin-rummy-drawn-drew = Тянет
gin-rummy-drawn-took = Берёт { $card }
gin-rummy-drawn-discarded = Сброс { $card }
gin-rummy-drawn-deadwood = Остаток
gin-rummy-drawn-after = { $deadwood } после сброса
gin-rummy-drawn-limit = Стук до { $limit }
gin-rummy-drawn-knocked = { $name } стучит
gin-rummy-drawn-went-gin = { $name }: джин!
gin-rummy-drawn-was-undercut = { $name } подрезает!
gin-rummy-drawn-no-score = Колода кончилась
gin-rummy-drawn-knock = Стук
gin-rummy-drawn-gin = Джин
gin-rummy-drawn-undercut = Подрезка
gin-rummy-drawn-laid-off = Подложено
