## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Eine Runde
euchre-drawn-dealer = Geber
euchre-drawn-maker = Ansage
euchre-drawn-alone = Solo
euchre-drawn-out = Pause
euchre-drawn-upcard = Offen
euchre-drawn-taken = Genommen
euchre-drawn-left = Umgedreht
euchre-drawn-trumps = Trumpf
euchre-drawn-best = Dann höchste Trümpfe
euchre-drawn-choices = Trumpf kann werden
euchre-drawn-you-sit-out = Du setzt diesmal aus
euchre-drawn-tricks = { $count ->
     [one] { $count } Stich
    *[other] { $count } Stiche
    }
euchre-drawn-passed = Passt
euchre-drawn-called = Sagt { $suit ->
     [clubs] Kreuz
     [diamonds] Karo
     [hearts] Herz
    *[spades] Pik
    } an
euchre-drawn-took-up = Nimmt { $card }
euchre-drawn-all-passed = Alle passen
euchre-drawn-before = Punkte vorher
euchre-drawn-made = Ansage erfüllt
euchre-drawn-march = Alle fünf Stiche!
euchre-drawn-lone-march = Alle fünf im Solo!
euchre-drawn-euchred = Ansager besiegt!
