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

drawn-standings = Puan durumu
drawn-podium = Sonuçlar
drawn-more = ve { $count } kişi daha
drawn-night-points = { $count } puan

drawn-led = yerde
drawn-played = { $card } attı
drawn-took-trick = Eli aldı
drawn-took-and-led = Aldı, { $card } attı
drawn-scored-trick = Eli aldı: { $points }
drawn-scored-and-led = { $points }, attı: { $card }
drawn-took-last-trick = Son eli { $name } aldı
drawn-last-trick = Son el
