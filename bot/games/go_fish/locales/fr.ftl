go-fish-blurb = Demande les cartes qu'il te faut, retiens qui a quoi et réunis le plus de familles.
go-fish-rated = Les parties à trois ou plus qui durent une manche entière comptent.
go-fish-score = { $count ->
     [one] { $count } famille
    *[other] { $count } familles
    }

go-fish-aim = { $count ->
     [0] Réunis le plus de familles
    *[other] Partie en { go-fish-score }
    }
go-fish-rules =
    Réunis des **familles** : { $pairs ->
         [yes] deux
        *[no] quatre
    } cartes de même valeur. Elles se posent toutes seules.
    - À ton tour, choisis quelqu'un, puis **demande** une valeur que tu as en main.
    - Si cette personne en a, tu les prends toutes et tu rejoues.
    - Sinon, **pioche** ! Tu tires une carte et le tour passe. Si c'est la valeur demandée, tu rejoues.
    - Main vide ? Tu pioches une carte, ou tu attends la fin s'il n'y a plus de pioche.
    Astuce : qui demande une valeur l'a en main. Retiens-le !
    { $count ->
         [0] Quand toutes les familles sont posées, la personne qui en a le plus gagne.
        *[other] On enchaîne les manches jusqu'à ce que quelqu'un ait { go-fish-score }.
    }

go-fish-option-match_pairs = Par paires
    .help = Une famille fait deux cartes, pas quatre
go-fish-option-books_to_win = Familles pour gagner
    .help = Familles à réunir ; sinon, une seule manche

go-fish-button-back = Retour
go-fish-button-ask = Demander à { whom }
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count })
    }

go-fish-prompt-whom = { $again ->
     [yes] Rejoue ! À qui demander ?
    *[no] À qui demander ?
    }
go-fish-prompt-rank = Choisis une valeur.
go-fish-prompt-steps = Choisis d'abord quelqu'un.
go-fish-prompt-of = Tu demandes à **{ $whom }**.

go-fish-tip-ask = Demande une valeur que tu as. Si l'autre en a, tu les prends toutes et tu rejoues.
go-fish-tip-fish = Si c'est raté, tu pioches. Ton tour s'arrête, sauf si tu tires la valeur demandée.
go-fish-tip-book = { $pairs ->
     [yes] Deux
    *[no] Quatre
    } cartes de même valeur font une famille, qui se pose toute seule. Ce sont les familles qui font gagner.
go-fish-tip-empty = Si ta main est vide, tu pioches une carte, tant qu'il en reste.
go-fish-tip-remember = Qui demande une valeur l'a en main. Retiens ce que les autres demandent !

go-fish-card-count = { $cards ->
     [one] { $cards } carte
    *[other] { $cards } cartes
    }
go-fish-shown-hand = Ta main : { $cards }.
go-fish-shown-held = { $count ->
     [one] { a-rank }
    *[other] { $count } { ranks }
    }
go-fish-shown-rank = { rank } de { $suits }
go-fish-shown-stock = Pioche : { go-fish-card-count }.
go-fish-shown-seat = { Who } : { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who } : { go-fish-card-count }, { go-fish-score } ({ $books }).

## After a name each deed has its own "a", so that it can become "t'a".

go-fish-subject = { $who ->
     [you] Tu as
    *[other] { $who }
    }
go-fish-a = { $who ->
     [you] {""}
    *[other] a{" "}
    }
go-fish-a-whom = { $whom ->
     [you] t'a{" "}
    *[other] { go-fish-a }
    }
go-fish-told = { $ending ->
     [go-fish] { go-fish-subject } { $deeds }. Pioche !
     [lucky] { go-fish-subject } { $deeds }. Bonne pioche !
     [book] { go-fish-subject } { $deeds } !
    *[plain] { go-fish-subject } { $deeds }.
    }
go-fish-deed-asked = { go-fish-a-whom }demandé des { ranks }{ to-whom }
go-fish-deed-got = { $count ->
     [one] { go-fish-a-whom }pris { a-rank }{ to-whom }
    *[other] { go-fish-a-whom }pris { $count } { ranks }{ to-whom }
    }
go-fish-deed-fished = { go-fish-a }pioché { $card }
go-fish-deed-drew = { go-fish-a }pioché { $card } (main vide)
go-fish-deed-drew-unseen = { go-fish-a }pioché une carte (main vide)
go-fish-deed-booked = { $count ->
     [1] { go-fish-a }posé la famille des { $books }
    *[other] { go-fish-a }posé les familles des { $books }
    }
go-fish-deed-passed = { go-fish-a }passé, sans personne à qui demander

go-fish-outcome-dealt = Les familles de la donne ont tout décidé, avant la moindre demande.
go-fish-ending-books = { $who ->
     [you] Tu as réuni les { $books }.
    *[other] { $who } a réuni les { $books }.
    }

go-fish-hint = Demande des { ranks } à { whom }.
go-fish-why-known = { $book ->
     [yes] Sa main en contient au moins { $count }, et ça fait une famille !
    *[no] Sa main en contient au moins { $count }.
    }
go-fish-why-chance = { $percent ->
     [0] Tu en as { $count }, et les chances sont minces.
    *[other] Tu en as { $count }, avec environ { $percent } % de chances.
    }

go-fish-preset-quick = Rapide : { $books_to_win } familles
go-fish-preset-single-hand = Une seule manche
go-fish-caution = { $is_usual ->
     [yes] Cette partie finit souvent dès la donne, avant le premier coup. Augmente **{ go-fish-option-books_to_win }** dans **{ button-setup }**.
    *[no] Cette partie finit parfois dès la donne, avant le premier coup. Augmente **{ go-fish-option-books_to_win }** dans **{ button-setup }**.
    }
