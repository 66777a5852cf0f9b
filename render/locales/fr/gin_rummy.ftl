## Gin Rummy

gin-rummy-title = Gin rami
gin-rummy-drawn-single-hand = Une seule manche
gin-rummy-drawn-drew = A pioché
gin-rummy-drawn-took = A pris { $card }
gin-rummy-drawn-discarded = A jeté { $card }
gin-rummy-drawn-deadwood = Bois mort
gin-rummy-drawn-after = { $deadwood } après le jet
gin-rummy-drawn-limit = Frappe à { $limit }
gin-rummy-drawn-knocked = { $name } a frappé
gin-rummy-drawn-went-gin = Gin pour { $name } !
gin-rummy-drawn-was-undercut = Contre pour { $name } !
gin-rummy-drawn-no-score = La pioche est épuisée
gin-rummy-drawn-knock = Frappe
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Contre
gin-rummy-drawn-laid-off = Placées
