## Gin Rummy

gin-rummy-title = Gin Rummy
gin-rummy-drawn-single-hand = Una sola mano
gin-rummy-drawn-drew = Robó
gin-rummy-drawn-took = Tomó { $card }
gin-rummy-drawn-discarded = Descartó { $card }
gin-rummy-drawn-deadwood = Sueltas
gin-rummy-drawn-after = { $deadwood } al descartar
gin-rummy-drawn-limit = Cierre con { $limit }
gin-rummy-drawn-knocked = { $name } cerró
gin-rummy-drawn-went-gin = ¡Gin de { $name }!
gin-rummy-drawn-was-undercut = ¡Contragolpe de { $name }!
gin-rummy-drawn-no-score = Se acabó el mazo
gin-rummy-drawn-knock = Cierre
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Contra
gin-rummy-drawn-laid-off = Acomodadas
