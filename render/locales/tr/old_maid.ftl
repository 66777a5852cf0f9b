old-maid-title = Nine Kaçtı
old-maid-drawn-goal = { $count ->
     [1] Nine sende kalmasın
    *[other] { $count } Nine ile biter
    }
old-maid-drawn-safe = Kurtuldu!
old-maid-drawn-winner = Kazandı!
old-maid-drawn-you-offer = Sen uzatıyorsun
old-maid-drawn-offers = { $name } uzatıyor
old-maid-drawn-took = Veren: { $name }
old-maid-drawn-took-card = { $card } çekti
old-maid-drawn-paired = { $card } eşledi
old-maid-drawn-you-gave = { $card } verdin
old-maid-drawn-loser = { $name }, Nine sende!
