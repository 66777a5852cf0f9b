## Gin Rummy

gin-rummy-title = Cin Remi
gin-rummy-drawn-single-hand = Tek tur
gin-rummy-drawn-drew = Çekti
gin-rummy-drawn-took = { $card } aldı
gin-rummy-drawn-discarded = { $card } attı
gin-rummy-drawn-deadwood = Artık
gin-rummy-drawn-after = Atınca { $deadwood }
gin-rummy-drawn-limit = Kapatma: { $limit }
gin-rummy-drawn-knocked = { $name } kapattı
gin-rummy-drawn-went-gin = { $name } cin yaptı!
gin-rummy-drawn-was-undercut = { $name } alt etti!
gin-rummy-drawn-no-score = Deste bitti
gin-rummy-drawn-knock = Kapattı
gin-rummy-drawn-gin = Cin
gin-rummy-drawn-undercut = Alt etti
gin-rummy-drawn-laid-off = İşlendi
