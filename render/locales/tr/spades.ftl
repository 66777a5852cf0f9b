spades-title = Koz Maça
spades-drawn-hand-of = Tur { $number }/{ $count }
spades-drawn-no-bid = Tahmin yok
spades-drawn-taken = El { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Sıfır
    *[other] Sıfır, { $taken } el aldı
    }
spades-drawn-bid = { $bid ->
     [0] Sıfır dedi
    *[other] { $bid } el dedi
    }
spades-drawn-nil = Sıfır
spades-drawn-score = Puan
spades-drawn-tricks = El
spades-drawn-bags = Torba
spades-drawn-total = Toplam tahmin
spades-drawn-trumps = koz
spades-drawn-unbroken = Henüz kırılmadı
spades-drawn-broken = Kırıldı

spades-drawn-all-made = İki takım da tuttu
spades-drawn-one-missed = Bir takım battı
spades-drawn-both-missed = İki takım da battı
spades-sum-before = Bu turdan önce
spades-sum-contract = Tahmin { $bid }, alınan { $taken }
spades-sum-nil = Sıfır tuttu ({ $name })
spades-sum-nil-failed = Sıfır battı ({ $name })
spades-sum-bags = Torba: { $new } yeni, toplam { $total }
spades-sum-extra = Fazla eller
spades-sum-penalty = { $paid } torba cezası, kalan { $left }
