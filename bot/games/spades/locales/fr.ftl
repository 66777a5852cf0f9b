### Spades, model-translated. Terms: bid = annonce, nil = zéro, bag = sac, trumps = atout.

spades-blurb = En équipe, annonce les plis que tu feras. L'atout est pique.
spades-rated = Les parties en 500 points ou plus comptent, sauf en moins de 8 manches.
spades-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
spades-aim = Partie en { spades-score }
spades-aim-hands = { $count ->
     [one] { $count } manche
    *[other] { $count } manches
    }

spades-rules-play =
    Tu fais **équipe** avec la personne d'en face. Tout le monde reçoit 13 cartes et **annonce** combien de plis il fera.
    - Quelqu'un entame, et les autres ajoutent une carte. C'est un **pli**. Fournis la couleur si tu peux. Sinon, joue ce que tu veux.
    - **L'atout est pique** : le plus fort pique gagne, sinon la plus forte carte de la couleur demandée. L'as est le plus fort. Qui gagne entame.
    - Tu ne peux pas entamer à pique avant qu'un pique soit tombé, sauf si tu n'as rien d'autre.
    - Si ton équipe fait la somme de ses annonces, elle marque 10 par pli annoncé. Si elle chute, elle en perd autant.
spades-rules-bags = - Chaque pli en trop est un **sac**, qui vaut 1 point. Les sacs se cumulent, et chaque dizaine coûte 100.
spades-rules-no-bags = - Chaque pli en trop vaut 1 point.
spades-rules-nil = - Annoncer **zéro**, c'est ne faire aucun pli. Cela rapporte 100, ou coûte 100 si tu en fais un. Ces plis sont en trop et n'aident pas l'annonce de ton équipe.
spades-rules-winning = La partie s'arrête quand, après une manche, une équipe atteint { spades-score } ou -200. Le meilleur score gagne.
spades-rules-hands = Elle s'arrête au plus tard après la manche { $number }.

spades-option-winning_score = Score à atteindre
    .help = Le score qui met fin à la partie
spades-option-hands = Manches
    .help = Arrêter la partie après tant de manches
spades-option-no_bags = Sacs sans pénalité
    .help = Dix plis en trop ne coûtent pas 100
spades-option-no_nil = Sans zéro
    .help = La plus petite annonce est 1

spades-button-bid = { $bid ->
     [0] Annoncer zéro
    *[other] Annoncer { $bid }
    }
spades-button-nil = Zéro…
spades-button-higher = { $bid } ou plus…
spades-button-back = Retour
spades-prompt-bid = Combien de plis feras-tu ?
spades-prompt-nil =
    Annoncer aucun pli ?
    Zéro rapporte 100. Si tu fais un pli, il coûte 100.
spades-prompt-lead = Entame, mais pas à pique.

spades-tip-bid = Compte tes as, tes rois et tes gros piques. Les annonces de l'équipe s'additionnent.
spades-tip-play = La plus forte carte de la couleur demandée gagne, sauf si quelqu'un joue pique.
spades-tip-trump = Tu peux couper : tout pique bat les autres couleurs.
spades-tip-nil = Pour tenir ton zéro, joue ta plus forte carte qui perd encore.
spades-tip-cover = Ton équipe a un zéro à protéger : joue haut pour le laisser passer dessous.
spades-tip-bags = Ton équipe a son contrat. Les plis en plus sont des sacs, et dix coûtent 100.

spades-shown-seat = { $bid ->
     [0] { $name } : zéro, plis { $taken }.
    *[other] { $name } : annonce { $bid }, plis { $taken }.
    }
spades-shown-side = { $group } : { $facts }.
spades-fact-tricks = plis { $taken } sur { $bid }
spades-fact-bags = { $count ->
     [one] { $count } sac
    *[other] { $count } sacs
    }
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = L'atout est pique, et aucun n'est tombé.
spades-shown-broken = L'atout est pique, et on peut l'entamer.

spades-told-bid = { $bid ->
     [0] { Who-a } annoncé zéro.
    *[other] { Who-a } annoncé { $bid }.
    }
spades-told-trick = { Who-a } pris le pli.
spades-outcome = { $group } : { $points } sur cette manche.

spades-hint-bid = { $bid ->
     [0] Annonce zéro.
    *[other] Annonce { $bid }.
    }
spades-hint-play = Joue { $card }.
spades-why-holds = C'est à peu près ce que vaut ta main (piques : { $spades }, autres as et rois : { $honours }).
spades-why = { $aim ->
     [nil] Tes cartes ont une chance de perdre tous les plis.
     [catch_up] La partie peut finir sur cette manche, et une annonce plus prudente te laisserait derrière.
     [duck] Elle ne peut pas gagner, donc ton zéro passe ce pli.
     [hope] Quelqu'un peut encore la battre et sauver ton zéro.
     [cover] Elle aide le zéro de ton équipe à passer dessous.
     [attack] Elle laisse le pli à l'adversaire qui a annoncé zéro.
     [press] Le pli reste bas, et l'adversaire qui a annoncé zéro devra peut-être le prendre.
     [win] Personne ne peut la battre.
     [top] Elle est maîtresse dans sa couleur : seul un pique peut la battre.
     [try] Elle te met devant, mais il reste une carte plus forte.
     [exit] Il reste plus fort dans sa couleur, et elle peut le faire tomber.
     [partner] Ton équipe tient déjà le pli, alors laisse-le-lui.
     [no_bag] Ton équipe n'a plus besoin de plis, et celui-ci serait un sac.
     [wait] Laisse filer ce pli et garde ta meilleure carte pour plus tard.
     [lost] Tu ne peux pas faire ce pli, et c'est la carte à lâcher.
    *[forced] Tu n'as pas d'autre choix.
    }

spades-preset-quick = Rapide : { $hands } manches
spades-preset-single-hand = Une seule manche
