drawn-your-turn = Sıra sende!
drawn-to-play = oynuyor
drawn-game-over = Oyun bitti
drawn-hand-over = { $number }. tur bitti
drawn-first-to = Hedef: { $score }

drawn-ai = YZ
drawn-nameless = Oyuncu
drawn-open-seat = Boş
drawn-points = { $count } puan
drawn-pairs = { $count } çift

drawn-drew = { $count } kart çekti
drawn-passed = { $drawn ->
     [0] Pas
    *[other] { $drawn } çekti, pas
    }

drawn-you-win = Kazandın!
drawn-draw = Berabere!
drawn-wins = { $names } kazandı!
drawn-shared-win = { $count } oyuncu birlikte kazandı!
drawn-quote = “{ $saying }”

drawn-portraits = Karakterler
drawn-backs = Kart arkaları
back-rocket = Roket
back-crown = Taç
back-whale = Balina
back-bee = Arı
back-dragon = Ejderha
back-blossom = Çiçek
back-forest = Orman
back-moon = Ay
back-fox = Tilki
back-melon = Karpuz
back-knight = At
back-coffee = Kahve

concentration-title = Hafıza
concentration-drawn-goal = En çok çifti bul
concentration-drawn-flipped = Açtı: { $position }
concentration-drawn-found = { $card } buldu
concentration-drawn-missed = Tutmadı

crazy-eights-title = Çılgın Sekizli
crazy-eights-drawn-played = { $drawn ->
     [0] { $card } attı
    *[other] { $drawn } çekti, { $card } attı
    }
crazy-eights-drawn-reversed = { $card } ile yön döndü
crazy-eights-drawn-called = { crazy-eights-drawn-suit } dedi
crazy-eights-drawn-skipped = Atlandı
crazy-eights-drawn-last-card = Son kart!
crazy-eights-drawn-blocked = Kimse oynayamıyor
crazy-eights-drawn-went-out = { $name } bitirdi
crazy-eights-drawn-out = Bitti!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Sinek
     [diamonds] Karo
     [hearts] Kupa
    *[spades] Maça
    }

frogs-title = Göldeki Kurbağalar
frogs-drawn-led = yerde
frogs-drawn-spade-jack = J♠
frogs-drawn-played = { $card } attı
frogs-drawn-took = Eli aldı: { $points }
frogs-drawn-partners = { $one } ve { $other }
frogs-drawn-last-trick = Son el
frogs-drawn-took-last-trick = Son eli { $name } aldı

go-fish-title = Balık Tut
go-fish-drawn-goal = En çok seti topla
go-fish-drawn-first-to = Hedef: { $count } set
go-fish-drawn-books = { $count } set
go-fish-drawn-ranks = { $rank ->
     [two] 2'li
     [three] 3'lü
     [four] 4'lü
     [five] 5'li
     [six] 6'lı
     [seven] 7'li
     [eight] 8'li
     [nine] 9'lu
     [ten] 10'lu
     [jack] Vale
     [queen] Kız
     [king] Papaz
    *[ace] As
    }
go-fish-drawn-ask = { go-fish-drawn-ranks } var mı?
go-fish-drawn-asked = { $count ->
     [0] { $name }, { go-fish-drawn-ranks } var mı?
    *[other] { $name }, { go-fish-drawn-ranks } verdi
    }
go-fish-drawn-answer = { $count ->
     [0] Balık tut!
    *[other] Var, { $count }!
    }
go-fish-drawn-lucky = Oltaya geldi!
go-fish-drawn-all-made = Tüm setler tamam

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

war-title = Savaş
war-drawn-goal = 52 kartı topla
war-drawn-tie = Eşitlik savaş demek
war-drawn-cards = { $count } kart
war-drawn-battle = { $number }. düello
war-drawn-war = { $depth ->
     [1] Savaş!
     [2] Çifte savaş!
     [3] Üçlü savaş!
    *[other] Savaş × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] { $card } açtı
    *[other] { $down } kapalı, sonra { $card }
    }
war-drawn-took = { $count } kart aldı
war-drawn-chart = { $count } düello boyunca desteler

drawn-standings = Puan durumu
drawn-podium = Sonuçlar
drawn-more = ve { $count } kişi daha
drawn-night-points = { $count } puan
