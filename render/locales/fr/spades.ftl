spades-title = Atout pique
spades-drawn-hand-of = Manche { $number } sur { $count }
spades-drawn-no-bid = Sans annonce
spades-drawn-taken = Plis { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Zéro
    *[other] Zéro, plis : { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Annonce zéro
    *[other] Annonce { $bid }
    }
spades-drawn-nil = Zéro
spades-drawn-score = Score
spades-drawn-tricks = Plis
spades-drawn-bags = Sacs
spades-drawn-total = Plis annoncés
spades-drawn-trumps = atout
spades-drawn-unbroken = Entame interdite
spades-drawn-broken = Entame permise

spades-drawn-all-made = Les deux équipes ont réussi
spades-drawn-one-missed = Une équipe a chuté
spades-drawn-both-missed = Les deux équipes ont chuté
spades-sum-before = Avant cette manche
spades-sum-contract = Annonce { $bid }, plis { $taken }
spades-sum-nil = Zéro réussi ({ $name })
spades-sum-nil-failed = Zéro chuté ({ $name })
spades-sum-bags = Sacs : { $new } de plus, { $total } en tout
spades-sum-extra = Plis en trop
spades-sum-penalty = Pénalité de { $paid } sacs, reste { $left }
