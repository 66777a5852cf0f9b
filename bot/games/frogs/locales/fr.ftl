frogs-blurb = Fais des plis, et attrape avec chacun une grenouille cachée. Vise les 10 et les 5.
frogs-rated = Les parties en 100 points ou plus, sans équipes, comptent.
frogs-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
frogs-aim = Partie en { frogs-score }

frogs-value-list = Points : { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = valet de pique = { $count }

frogs-rules-play =
    Remporte les cartes qui valent des points. On retire le 2 de trèfle et le 2 de carreau. Tout le monde reçoit dix cartes, et dix autres restent face cachée dans la mare : les **grenouilles**.
    - Quelqu'un entame avec la carte de son choix, et les autres en ajoutent une. C'est un **pli**.
    - Tu dois fournir la **couleur demandée** si tu en as. Sinon, joue ce que tu veux.
    - La **plus forte carte de la couleur demandée** l'emporte. L'as est le plus fort ; les autres couleurs ne gagnent jamais.
    - Qui fait le pli marque ces quatre cartes et la grenouille du dessus, puis entame le suivant.
    - { $values } Les autres cartes ne valent rien.
frogs-rules-teams = - Tu fais **équipe** avec la personne d'en face, et votre score est commun.
frogs-rules-winning =
    Astuce : le dix rapporte le plus, mais il est facile à battre. Choisis ton moment.
    Après le dixième pli, on redistribue et les scores se cumulent. Qui atteint { frogs-score } gagne, même en pleine manche.

frogs-option-winning_score = Score à atteindre
    .help = Le score qui met fin à la partie
frogs-option-teams = Équipes
    .help = Les places face à face font score commun
frogs-option-spade_jack_penalty = Malus du valet de pique
    .help = Le valet de pique vaut -10

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = Les autres doivent fournir ta couleur, et sa plus forte carte l'emporte.
frogs-tip-follow = Tu dois fournir la couleur demandée si tu peux. Sa plus forte carte l'emporte.
frogs-tip-discard = Une autre couleur ne gagne jamais, et ses points vont à qui fait le pli.
frogs-tip-points = Un pli rapporte ses cartes et une grenouille cachée. Les dix et les cinq valent le plus.
frogs-tip-partner = Tu fais score commun avec la personne d'en face : charge ses plis en points.
frogs-tip-spade-jack = Le valet de pique coûte 10 points à qui le ramasse.

frogs-shown-partners = { $group }, en équipe : { frogs-score }.
frogs-shown-side = { $group } : { frogs-score }.
frogs-shown-pond = { $count ->
     [one] La mare compte { $count } grenouille, une par pli restant.
    *[other] La mare compte { $count } grenouilles, une par pli restant.
    }

frogs-told-catch = { Who-a } pris le pli et sa grenouille, { $card } : { frogs-score }.
frogs-outcome = { Who-a } pris le dernier pli et sa grenouille, { $card } : { frogs-score }.

frogs-hint = Joue { $card }.
frogs-why-only-card = C'est ta seule carte jouable.
frogs-why-takes = { $count ->
     [0] Personne ne peut faire mieux : la grenouille est pour toi.
    *[other] Personne ne peut faire mieux : tu prends déjà { frogs-score }, plus la grenouille.
    }
frogs-why-tries = { $count ->
     [one] Ça peut passer : il reste { $count } carte plus forte dans cette couleur.
    *[other] Ça peut passer : il reste { $count } cartes plus fortes dans cette couleur.
    }
frogs-why-partner = { $count ->
     [0] { whom }, de ton équipe, tient le pli : laisse-le-lui.
    *[other] { whom }, de ton équipe, tient le pli : ajoute { frogs-score }.
    }
frogs-why-partner-pays = { whom }, de ton équipe, tient le pli : cette carte vous coûte { frogs-score }. Mais la garder semble pire.

frogs-why-let-go = Laisse filer ce pli : { whom-a } l'avantage.
frogs-why-cannot-win = Tu ne peux pas faire ce pli : { whom-a } l'avantage.
frogs-why-gives = { $count ->
     [0] Cette carte ne donne rien.
    *[other] Cette carte donne { frogs-score }.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] Cette carte ne donne rien, et tu gardes { $card } pour plus tard.
    *[other] Cette carte donne { frogs-score }, mais tu gardes { $card } pour plus tard.
    }
frogs-why-costs = Cette carte coûte { frogs-score } à qui fait le pli.
frogs-why-costs-but-keeps = Cette carte coûte { frogs-score } à qui fait le pli, et tu gardes { $card } pour plus tard.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Rapide : { $winning_score } points
