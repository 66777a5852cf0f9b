## Gin Rummy

gin-rummy-title = Gin Rommé
gin-rummy-drawn-single-hand = Nur eine Runde
gin-rummy-drawn-drew = Zieht
gin-rummy-drawn-took = Nimmt { $card }
gin-rummy-drawn-discarded = Wirft { $card } ab
gin-rummy-drawn-deadwood = Rest
gin-rummy-drawn-after = { $deadwood } nach Abwurf
gin-rummy-drawn-limit = Klopfen bis { $limit }
gin-rummy-drawn-knocked = { $name } klopft
gin-rummy-drawn-went-gin = Gin für { $name }!
gin-rummy-drawn-was-undercut = { $name } unterbietet!
gin-rummy-drawn-no-score = Der Stapel ist aufgebraucht
gin-rummy-drawn-knock = Geklopft
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Unterboten
gin-rummy-drawn-laid-off = Angelegt
