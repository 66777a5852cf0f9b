## Gin Rummy

gin-rummy-title = Gin remik
gin-rummy-drawn-single-hand = Jedno rozdanie
gin-rummy-drawn-drew = Dobiera
gin-rummy-drawn-took = Bierze { $card }
gin-rummy-drawn-discarded = Odrzuca { $card }
gin-rummy-drawn-deadwood = Reszta
gin-rummy-drawn-after = { $deadwood } po odrzuceniu
gin-rummy-drawn-limit = Pukanie do { $limit }
gin-rummy-drawn-knocked = { $name } puka
gin-rummy-drawn-went-gin = { $name } ma gina!
gin-rummy-drawn-was-undercut = { $name } podcina!
gin-rummy-drawn-no-score = Talia się skończyła
gin-rummy-drawn-knock = Pukanie
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Podcięcie
gin-rummy-drawn-laid-off = Dołożone
