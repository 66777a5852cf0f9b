## Gin Rummy

gin-rummy-title = Gin Rummy
gin-rummy-drawn-single-hand = Uma mão só
gin-rummy-drawn-drew = Comprou
gin-rummy-drawn-took = Pegou { $card }
gin-rummy-drawn-discarded = Descartou { $card }
gin-rummy-drawn-deadwood = Sobra
gin-rummy-drawn-after = { $deadwood } após descarte
gin-rummy-drawn-limit = Bate com { $limit }
gin-rummy-drawn-knocked = { $name } bateu
gin-rummy-drawn-went-gin = Gin de { $name }!
gin-rummy-drawn-was-undercut = Contragolpe de { $name }!
gin-rummy-drawn-no-score = O monte acabou
gin-rummy-drawn-knock = Batida
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Contra
gin-rummy-drawn-laid-off = Encaixadas
