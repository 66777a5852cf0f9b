## Euchre

euchre-title = Euchre
euchre-drawn-single-hand = Une seule manche
euchre-drawn-dealer = Donne
euchre-drawn-maker = Prise
euchre-drawn-alone = Solo
euchre-drawn-out = Repos
euchre-drawn-upcard = Retourne
euchre-drawn-taken = Ramassée
euchre-drawn-left = Refusée
euchre-drawn-trumps = Atout
euchre-drawn-best = Atouts maîtres si prise
euchre-drawn-choices = Atouts possibles
euchre-drawn-you-sit-out = Tu ne joues pas ce coup
euchre-drawn-tricks = { $count ->
     [one] { $count } pli
    *[other] { $count } plis
    }
euchre-drawn-passed = A passé
euchre-drawn-called = A pris à { $suit ->
     [clubs] trèfle
     [diamonds] carreau
     [hearts] cœur
    *[spades] pique
    }
euchre-drawn-took-up = A ramassé { $card }
euchre-drawn-all-passed = Tout le monde passe
euchre-drawn-before = Score précédent
euchre-drawn-made = Contrat rempli
euchre-drawn-march = Les cinq plis !
euchre-drawn-lone-march = Cinq plis en solo !
euchre-drawn-euchred = Contrat chuté !
