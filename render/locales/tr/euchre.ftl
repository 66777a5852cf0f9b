## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Tek tur
euchre-drawn-dealer = Dağıtan
euchre-drawn-maker = Kozcu
euchre-drawn-alone = Tek
euchre-drawn-out = Bekler
euchre-drawn-upcard = Açık kart
euchre-drawn-taken = Alındı
euchre-drawn-left = Kapatıldı
euchre-drawn-trumps = Koz
euchre-drawn-best = Koz olursa en büyükler
euchre-drawn-choices = Koz olabilir
euchre-drawn-you-sit-out = Bu tur bekliyorsun
euchre-drawn-tricks = { $count } el
euchre-drawn-passed = Pas
euchre-drawn-called = Koz { $suit ->
     [clubs] sinek
     [diamonds] karo
     [hearts] kupa
    *[spades] maça
    } dedi
euchre-drawn-took-up = { $card } aldı
euchre-drawn-all-passed = Herkes pas dedi
euchre-drawn-before = Önceki skor
euchre-drawn-made = Kozcular çıktı
euchre-drawn-march = Beş elin hepsi!
euchre-drawn-lone-march = Tek başına beş el!
euchre-drawn-euchred = Kozcular battı!
