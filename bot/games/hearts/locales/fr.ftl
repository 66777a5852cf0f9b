### Hearts. Terms: to pass = passer, to break hearts = ouvrir les cœurs, shooting the moon =
### grand chelem.

hearts-blurb = Évite les cœurs et la dame de pique. Le plus petit score gagne.
hearts-rated = Les parties en 100 points ou plus comptent.
hearts-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
hearts-aim = Le plus petit score quand quelqu'un atteint { $count }
hearts-aim-single = Le plus petit score en une manche

hearts-rules-points = Prends le moins de points possible. Chaque **cœur** vaut 1 point, et la **dame de pique** 13.
hearts-rules-passing = - D'abord, tout le monde **passe trois cartes** : à gauche à la première manche, puis à droite, puis en face. Une manche sur quatre, on ne passe rien.
hearts-rules-play =
    - Le deux de trèfle entame, et les autres ajoutent une carte. C'est un **pli**.
    - Tu dois fournir la **couleur demandée** si tu peux. Sa plus forte carte prend le pli et entame le suivant. L'as est le plus fort.
    - Ni cœur ni dame de pique au premier pli, et on n'entame pas à cœur avant qu'un cœur soit tombé, ce qui **ouvre les cœurs**. Sauf si on n'a rien d'autre.
    - Prends tous les cœurs et la dame pour un **grand chelem** : tu marques 0, et les autres 26.
hearts-rules-queen-breaks = - La dame de pique ouvre aussi les cœurs.
hearts-rules-jack = - Le **valet de carreau** vaut -10 pour qui le prend, chelem ou non.
hearts-rules-winning = Quand une manche laisse quelqu'un à { $count } ou plus, le **plus petit score gagne**.
hearts-rules-single = Après une manche, le **plus petit score gagne**.

hearts-option-losing_score = Score limite
    .help = Met fin à la partie ; le plus petit gagne
hearts-option-jack_bonus = Bonus du valet
    .help = Le valet de carreau vaut -10
hearts-option-queen_breaks = La dame ouvre les cœurs
    .help = Après la dame, on peut entamer à cœur
hearts-option-no_passing = Sans échange
    .help = On joue les cartes reçues à la donne

hearts-preset-quick = Rapide : { $losing_score } points
hearts-preset-single-hand = Une seule manche

hearts-button-pass = { $way ->
     [left] Passer à gauche
     [right] Passer à droite
    *[across] Passer en face
    }
hearts-prompt-pass = { $count ->
     [one] Choisis { $count } carte à passer.
    *[other] Choisis { $count } cartes à passer.
    }
hearts-prompt-open = Pour commencer, joue { $card }.
hearts-prompt-unbroken = Entame, mais pas à cœur.
hearts-prompt-first-trick = Pas de trèfle. Ni cœur ni dame de pique au premier pli.

hearts-tip-pass = Les fortes cartes prennent des plis dont tu ne veux pas : passe-les. Garde tes petits piques.
hearts-tip-points = Les points sont à fuir : chaque cœur pris vaut 1, et la dame de pique 13.
hearts-tip-duck = La plus forte carte de la couleur demandée prend le pli. Joue en dessous.
hearts-tip-discard = Une autre couleur ne gagne jamais : défausse la dame de pique ou un gros cœur.
hearts-tip-queen = La dame de pique est dans ce pli. Qui le prend marque 13 points.
hearts-tip-jack = Essaie de prendre le valet de carreau : il t'enlève 10 points.
hearts-tip-moon = Qui prend tous les cœurs et la dame marque 0, et les autres 26.

hearts-shown-way = { $way ->
     [left] Tout le monde passe trois cartes à gauche.
     [right] Tout le monde passe trois cartes à droite.
    *[across] Tout le monde passe trois cartes en face.
    }
hearts-shown-receiver = Les tiennes vont à { whom }.
hearts-shown-received = { $name } t'a passé : { $cards }.
hearts-shown-gave = Tu as passé : { $cards }.
hearts-shown-broken = Les cœurs sont ouverts.
hearts-shown-unbroken = Les cœurs ne sont pas ouverts.
hearts-shown-seat = { $name } : { hearts-score }.
hearts-shown-seat-taken = { $name } : { hearts-score }, et { $points } dans cette manche.
hearts-shown-values = Un cœur vaut 1 point, et la dame de pique 13.
hearts-shown-values-jack = { hearts-shown-values } Le valet de carreau vaut -10.
hearts-shown-gain = { $name } : { hearts-score } dans cette manche.
hearts-shown-taken = Cartes prises : { $cards }.
hearts-count = { $count ->
     [one] { $count } cœur
    *[other] { $count } cœurs
    }

hearts-told-passed = { $count ->
     [one] { Who-a } passé { $count } carte.
    *[other] { Who-a } passé { $count } cartes.
    }
hearts-told-trick = { $count ->
     [0] { Who-a } pris le pli.
    *[other] { Who-a } pris le pli : { hearts-score }.
    }
hearts-told-moon = { Who-a } réussi le grand chelem ! Les autres prennent 26 points.
hearts-outcome = { Who-a } pris la dame de pique.

hearts-hint-pass = Passe { $card }.
hearts-hint-play = Joue { $card }.
hearts-why = { $why ->
     [unguarded] Avec si peu de petits piques, elle pourrait te coûter 13 points.
     [high] Une carte aussi forte prend des plis dont tu ne veux pas.
     [shortens] Plus vite sa couleur est épuisée, plus vite tu défausses des points.
     [weak] Cette main peut viser le grand chelem, et n'en a pas besoin.
     [only] C'est ta seule carte jouable.
     [settled] Il ne reste aucun point : toutes les cartes se valent.
     [shoots] Personne d'autre n'a pris de cœur ni la dame : tente le grand chelem.
     [stops] Quelqu'un a tous les points jusqu'ici, et ceci peut empêcher un chelem.
     [jack] Elle peut te rapporter le valet de carreau, soit -10.
     [unloads] Elle ne peut pas prendre le pli : ses points iront ailleurs.
     [ducks] Elle ne peut pas prendre le pli : tu ne ramasses rien.
     [free] Ce pli ne vaut aucun point : tu peux le prendre sans risque.
     [drives] Un petit pique aide à faire tomber la dame.
     [low] La plupart des cartes restantes de sa couleur sont plus fortes : elle devrait perdre.
    *[risks] Elle peut prendre le pli, mais semble la moins chère à la longue.
    }
