## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Mano singola
euchre-drawn-dealer = Mazzo
euchre-drawn-maker = Chiama
euchre-drawn-alone = Assolo
euchre-drawn-out = Fuori
euchre-drawn-upcard = Scoperta
euchre-drawn-taken = Raccolta
euchre-drawn-left = Coperta
euchre-drawn-trumps = Briscola
euchre-drawn-best = Se si chiama, vincono
euchre-drawn-choices = Briscole possibili
euchre-drawn-you-sit-out = Questa mano stai fuori
euchre-drawn-tricks = { $count ->
     [one] { $count } presa
    *[other] { $count } prese
    }
euchre-drawn-passed = Ha passato
euchre-drawn-called = Chiama { $suit ->
     [clubs] fiori
     [diamonds] quadri
     [hearts] cuori
    *[spades] picche
    }
euchre-drawn-took-up = Raccoglie { $card }
euchre-drawn-all-passed = Passano tutti
euchre-drawn-before = Punti precedenti
euchre-drawn-made = Chiamata riuscita
euchre-drawn-march = Cappotto!
euchre-drawn-lone-march = Cappotto in assolo!
euchre-drawn-euchred = Chiamata fallita!
