crazy-eights-blurb = Suis la couleur ou la valeur et vide ta main avant les autres. Le 8 va sur tout.
crazy-eights-rated = Les parties en 500 points ou plus comptent.
crazy-eights-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
crazy-eights-card-count = { $cards ->
     [one] { $cards } carte
    *[other] { $cards } cartes
    }
crazy-eights-aim = Partie en { crazy-eights-score }

crazy-eights-rules-play =
    Débarrasse-toi de tes cartes avant les autres.
    - À ton tour, joue une carte de même **couleur** ou de même **valeur** que la dernière.
    - Un **huit** va sur tout, et tu annonces la couleur à suivre.
    - { $one ->
         [yes] Tu ne peux pas jouer, ou ne veux pas ? Pioche une carte, puis joue ou passe.
        *[no] Tu ne peux pas jouer ? Pioche jusqu'à y arriver. Tu peux aussi piocher par choix.
    }
crazy-eights-rules-stock = - Quand la pioche est vide, tu dois jouer si tu peux, et passer sinon.
crazy-eights-rules-reshuffle = - Quand la pioche est vide, on mélange la défausse pour en refaire une.
crazy-eights-rules-twos = - Après un **deux**, la personne suivante prend deux cartes.
crazy-eights-rules-jacks = - Après un **valet**, la personne suivante saute son tour.
crazy-eights-rules-kings = - Un **roi** inverse le sens du jeu.
crazy-eights-rules-stack = - Après un **deux**, la personne suivante répond par un autre deux et passe le total, ou pioche tout puis joue son tour.
crazy-eights-rules-sevens = - Après un **sept**, tu échanges ta main avec la personne de ton choix.
crazy-eights-rules-last = - Avec deux cartes en main, appuie sur **{ crazy-eights-button-last }** avant de jouer. Si tu oublies, tu en prends deux.
crazy-eights-rules-scoring = - Qui vide sa main marque les cartes qui restent aux autres : le huit vaut 50, les figures 10, l'as 1, et les autres leur chiffre.
crazy-eights-rules-blocked = - Si personne ne peut jouer, la main la plus basse marque son écart avec chacune des autres.
crazy-eights-rules-end = On enchaîne les manches jusqu'à ce que quelqu'un ait { crazy-eights-score }.

crazy-eights-option-winning_score = Score à atteindre
    .help = Le score qui met fin à la partie
crazy-eights-option-twos_draw = Le 2 fait piocher
    .help = Après un deux, le suivant prend deux cartes
crazy-eights-option-jacks_skip = Le valet bloque
    .help = Après un valet, le suivant saute son tour
crazy-eights-option-kings_reverse = Le roi inverse
    .help = Un roi inverse le sens du jeu
crazy-eights-option-draw_one = Pioche unique
    .help = Pioche une seule carte par tour, puis joue ou passe
crazy-eights-option-twos_stack = Les 2 se cumulent
    .help = Réponds à un 2 par un 2, ou pioche tout
crazy-eights-option-sevens_swap = Le 7 échange
    .help = Après un 7, échange ta main avec quelqu'un
crazy-eights-option-last_card = Dernière carte
    .help = Annonce ta dernière carte, ou prends-en deux
crazy-eights-option-reshuffle = Remélanger
    .help = La défausse refait la pioche. Toujours à 7 ou 8

crazy-eights-button-draw = Piocher
crazy-eights-button-draw-until-playable = Piocher jusqu'à jouer
crazy-eights-button-pass = Passer
crazy-eights-button-last = Dernière carte !
crazy-eights-button-draw-stack = Piocher { $cards }
crazy-eights-button-swap = { crazy-eights-card-count } : { $name }
crazy-eights-button-no-card = Rien ne va
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } ({ $count } en main)

crazy-eights-prompt-call = Annonce la couleur.
crazy-eights-prompt-play = Joue une carte.
crazy-eights-prompt-draw = Rien ne va : pioche.
crazy-eights-prompt-pass = Rien ne va : passe.
crazy-eights-prompt-drew = { $fits ->
     [yes] Tu pioches { $card }. Jouable !
    *[no] Tu pioches { $card }. Raté.
    }
crazy-eights-prompt-last = Annonce, puis joue.
crazy-eights-prompt-said-last = C'est annoncé ! Joue.
crazy-eights-prompt-stack = { $fits ->
     [yes] Joue un 2 ou pioche { $cards }.
    *[no] Pas de 2 : pioche { $cards }.
    }
crazy-eights-prompt-swap = Avec qui échanges-tu ?
crazy-eights-prompt-wild = Ton huit va sur tout.
crazy-eights-prompt-only-two = Seul un deux fait passer la pénalité.
crazy-eights-prompt-giving = Tu donnes { crazy-eights-card-count }.
crazy-eights-prompt-wanted = Il te faut du { $wanted }.

crazy-eights-tip-match = Suis la couleur ou la valeur de la carte du dessus. Un huit va sur tout.
crazy-eights-tip-draw = { $one ->
     [yes] Tu peux piocher une carte par tour. Ensuite, tu joues ou tu passes.
    *[no] Piocher ne finit pas ton tour : il dure jusqu'à ce que tu joues une carte.
    }
crazy-eights-tip-call = Après un huit, tu choisis la couleur. Prends-en une que tu as en main.
crazy-eights-tip-called = Après un huit, c'est la couleur annoncée qui compte, pas celle du huit.
crazy-eights-tip-twos = Après un deux, la personne suivante prend deux cartes.
crazy-eights-tip-jacks = Après un valet, la personne suivante saute son tour.
crazy-eights-tip-kings = Un roi inverse le sens du jeu.
crazy-eights-tip-stack = Les deux se cumulent. Réponds par un deux, ou pioche tout puis joue ton tour.
crazy-eights-tip-sevens = Qui joue un sept échange sa main avec quelqu'un. Vise une petite main.
crazy-eights-tip-last = Avec deux cartes en main, appuie sur **{ crazy-eights-button-last }** avant de jouer, sinon tu en prends deux.
crazy-eights-tip-reshuffle = Quand la pioche est vide, on mélange la défausse pour en refaire une.
crazy-eights-tip-scoring = Qui vide sa main marque les cartes des autres. Un huit vaut 50 !

crazy-eights-shown-pile = Sur la défausse : { $card }.
crazy-eights-shown-called = Sur la défausse : { $card }. Couleur annoncée : { $suit }.
crazy-eights-shown-hand = Ta main : { $cards }.
crazy-eights-shown-under = En dessous : { $cards }.
crazy-eights-shown-stack = Cumul des deux : { crazy-eights-card-count }.
crazy-eights-shown-next = Ensuite, c'est à { $who ->
     [you] toi
    *[other] { $who }
    }.
crazy-eights-shown-nearly-out = { $cards ->
     [1] { $whom } n'a plus qu'une carte.
    *[other] { $whom } n'a plus que { crazy-eights-card-count }.
    }
crazy-eights-shown-stock = { $reversed ->
     [yes] Pioche : { crazy-eights-card-count }. Le sens est inversé.
    *[no] Pioche : { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who } : dernière carte, { crazy-eights-score }.
    *[other] { Who } : { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = La première carte est { $card }.
crazy-eights-told-reversed = Le jeu a changé de sens.
crazy-eights-told-stacked = Ça fait { crazy-eights-card-count } à piocher.
crazy-eights-told-reshuffled = La défausse a été mélangée pour refaire la pioche.
crazy-eights-told = { Who-a } { $deeds }.
crazy-eights-deed-played = joué { $card }
crazy-eights-deed-called = annoncé { $suit }
crazy-eights-deed-drew = { $penalty ->
     [yes] dû prendre { $cards }
    *[no] pioché { $cards }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] dû prendre { crazy-eights-card-count }
    *[no] pioché { crazy-eights-card-count }
    }
crazy-eights-deed-passed = { $who ->
     [you] passé ton tour
    *[other] passé son tour
    }
crazy-eights-deed-skipped = sauté un tour
crazy-eights-deed-said-last = annoncé la dernière carte
crazy-eights-deed-forgot = oublié d'annoncer
crazy-eights-deed-swapped = échangé { $who ->
     [you] ta
    *[other] sa
    } main avec { whom } ({ $cards } contre { $count })

crazy-eights-outcome = { Who-a } fini avec { $card } et marqué { crazy-eights-score }.
crazy-eights-outcome-blocked = Personne ne pouvait jouer. { $group } : { crazy-eights-score } pour la main la plus basse.
crazy-eights-outcome-no-score = Personne ne pouvait jouer, et personne n'a marqué.
crazy-eights-ending-held = { $who ->
     [you] Il te restait { $cards }.
    *[other] { $who } avait encore { $cards }.
    }
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = Joue { $card }.
crazy-eights-hint-call = Annonce { $suit }.
crazy-eights-hint-draw = Pioche.
crazy-eights-hint-pass = Passe.
crazy-eights-hint-swap = Échange avec { whom }.
crazy-eights-hint-last = Annonce ta dernière carte.
crazy-eights-why-nothing-fits = Rien ne va dans ta main.
crazy-eights-why-goes-out = C'est ta dernière carte !
crazy-eights-why-only-fit = Rien d'autre ne va.
crazy-eights-why-saves-eight = Tu gardes ainsi ton huit pour un coup dur.
crazy-eights-why-best-odds = C'est serré, mais c'est ta meilleure chance.
crazy-eights-why-sheds-card = Une carte convient, et chaque carte en plus est une carte à écouler.
crazy-eights-why-more-suits = Avec les cartes restantes, tu pourras suivre plus de couleurs.
crazy-eights-why-plays-out = Sur toutes les répartitions possibles des cartes cachées, cela rapporte nettement plus en moyenne.
crazy-eights-why-hits-next = Ça freine { whom }, qui a { crazy-eights-card-count }.
crazy-eights-why-next-lacks = { Who-a } calé sur { $suit } la dernière fois, et son tour arrive.
crazy-eights-why-sheds = Cette carte vaut { crazy-eights-score }, et { whom-a } seulement { crazy-eights-card-count }.
crazy-eights-why-keeps = Il te restera { crazy-eights-card-count } à { $suit } pour enchaîner.
crazy-eights-why-scarce = { $count ->
     [0] Les autres vont manquer de { $suit } : tu les as tous vus.
    *[other] Les autres vont manquer de { $suit } : plus que { $count } en circulation.
    }
crazy-eights-why-calls-last = Si tu joues sans annoncer, tu prends deux cartes.
crazy-eights-why-takes-stack = Tu n'as pas de deux : tu dois prendre { crazy-eights-card-count }.
crazy-eights-why-passes-stack = La pénalité passe à { whom } : { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Tu prends à { whom } la plus petite main possible : { crazy-eights-card-count }.
crazy-eights-why-keeps-hand = Un sept échangerait ta main contre une plus grande.

crazy-eights-preset-party = Fête
    .help = Une manche, toutes les variantes
crazy-eights-preset-quick = Rapide : { $winning_score } points
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Variantes classiques
