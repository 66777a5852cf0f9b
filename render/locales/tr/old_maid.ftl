old-maid-title = Nine Kaçtı
old-maid-drawn-goal = { $count ->
     [1] Nine sende kalmasın
    *[other] { $count } Nine ile biter
    }
old-maid-drawn-safe = Kurtuldu!
old-maid-drawn-you-offer = Sen uzatıyorsun
old-maid-drawn-offers = { $name } uzatıyor
old-maid-drawn-took = Veren: { $name }
old-maid-drawn-took-card = { $card } çekti
old-maid-drawn-paired = { $card } eşledi
old-maid-drawn-loser = { $name }, Nine sende!
old-maid-drawn-took-yours = Senden { $card } çekti
old-maid-drawn-paired-yours = Senin { $card } ile eşledi
