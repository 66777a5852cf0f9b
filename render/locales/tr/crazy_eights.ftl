crazy-eights-title = Çılgın Sekizli
crazy-eights-drawn-single-hand = Tek tur
crazy-eights-drawn-played = { $drawn ->
     [0] { $card } attı
    *[other] { $drawn } çekti, { $card } attı
    }
crazy-eights-drawn-reversed = { $card } ile yön döndü
crazy-eights-drawn-called = { crazy-eights-drawn-suit } dedi
crazy-eights-drawn-skipped = Atlandı
crazy-eights-drawn-last-card = Son kart!
crazy-eights-drawn-next = Sıradaki
crazy-eights-drawn-swap = Takas!
crazy-eights-drawn-swapped = { $name } ile takas
crazy-eights-drawn-forgot = Söylemedi!
crazy-eights-drawn-big-stack = Eyvah!
crazy-eights-drawn-blocked = Kimse oynayamıyor
crazy-eights-drawn-went-out = { $name } bitirdi
crazy-eights-drawn-out = Bitti!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Sinek
     [diamonds] Karo
     [hearts] Kupa
    *[spades] Maça
    }
