## Gin Rummy

gin-rummy-title = Gin Rummy
gin-rummy-drawn-single-hand = Mano secca
gin-rummy-drawn-drew = Pesca
gin-rummy-drawn-took = Prende { $card }
gin-rummy-drawn-discarded = Scarta { $card }
gin-rummy-drawn-deadwood = Punti in mano
gin-rummy-drawn-after = { $deadwood } dopo lo scarto
gin-rummy-drawn-limit = Si bussa a { $limit }
gin-rummy-drawn-knocked = { $name } ha bussato
gin-rummy-drawn-went-gin = Gin per { $name }!
gin-rummy-drawn-was-undercut = Sorpasso di { $name }!
gin-rummy-drawn-no-score = Il mazzo è finito
gin-rummy-drawn-knock = Bussata
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Sorpasso
gin-rummy-drawn-laid-off = Attaccate
