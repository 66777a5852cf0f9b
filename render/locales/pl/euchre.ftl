## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Jedno rozdanie
euchre-drawn-dealer = Rozdaje
euchre-drawn-maker = Gra
euchre-drawn-alone = Solo
euchre-drawn-out = Pauza
euchre-drawn-upcard = Odkryta
euchre-drawn-taken = Wzięta
euchre-drawn-left = Zakryta
euchre-drawn-trumps = Atu
euchre-drawn-best = Najstarsze w tym atu
euchre-drawn-choices = Atu do wyboru
euchre-drawn-you-sit-out = Teraz pauzujesz
euchre-drawn-tricks = { $count ->
     [one] { $count } lewa
     [few] { $count } lewy
    *[many] { $count } lew
    }
euchre-drawn-passed = Pas
euchre-drawn-called = Obiera: { $suit ->
        [clubs] trefl
        [diamonds] karo
        [hearts] kier
       *[spades] pik
    }
euchre-drawn-took-up = Bierze { $card }
euchre-drawn-all-passed = Wszyscy pasują
euchre-drawn-before = Poprzedni wynik
euchre-drawn-made = Gra ugrana
euchre-drawn-march = Wszystkie pięć lew!
euchre-drawn-lone-march = Pięć lew solo!
euchre-drawn-euchred = Wpadka!
