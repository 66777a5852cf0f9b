### Gin Rummy in French, model-translated. Terms: meld combinaison, set brelan or carré, run
### suite, deadwood bois mort, knock frapper, lay off placer, undercut contre, discard jeter,
### upcard retourne.

gin-rummy-blurb = Pioche et jette pour faire brelans et suites, puis frappe. À deux.
gin-rummy-rated = Les parties en 100 points ou plus comptent.
gin-rummy-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
gin-rummy-aim = Partie en { gin-rummy-score }
gin-rummy-rules =
    Forme des **combinaisons** : trois ou quatre cartes de même valeur, ou une suite d'au moins trois dans une couleur. Elles sont triées pour toi.
    - Tes autres cartes sont du **bois mort**. L'as est bas et vaut 1, les figures 10, les autres leur chiffre.
    - À ton tour, **pioche** ou **prends** le dessus de la défausse. Jette ensuite une autre carte. Pour la première retourne, tu peux seulement prendre ou passer.
    - { $oklahoma ->
         [yes] Appuie sur **{ gin-rummy-button-knock }** pour finir la manche si, une fois ta carte jetée, ton bois mort ne dépasse pas la valeur de la première retourne.
        *[no] Appuie sur **{ gin-rummy-button-knock }** pour finir la manche si, une fois ta carte jetée, ton bois mort vaut 10 ou moins.
    }
    - L'adversaire **place** ce qui complète tes combinaisons, et tu marques l'écart de bois mort. Si le sien n'est pas plus haut, c'est un **contre**, qui lui vaut l'écart et 25.
    - Sans bois mort, c'est **gin** : tu marques 25 et tout le sien, et rien ne se place.
    - Si personne n'a frappé quand il reste deux cartes à la pioche, personne ne marque.
    On joue jusqu'à ce que quelqu'un ait { gin-rummy-score }.

gin-rummy-option-winning_score = Score à atteindre
    .help = Le score qui met fin à la partie
gin-rummy-option-oklahoma = Oklahoma
    .help = La première retourne fixe la limite pour frapper

gin-rummy-button-draw = Piocher
gin-rummy-button-take = Prendre { $card }
gin-rummy-button-pass = Passer
gin-rummy-button-knock = Frapper
gin-rummy-button-gin = Gin
gin-rummy-button-back = Retour
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Prends la carte ou passe.
gin-rummy-prompt-draw = Pioche ou prends la carte.
gin-rummy-prompt-discard = Jette une carte.
gin-rummy-prompt-knock = Frappe ou jette une carte.
gin-rummy-prompt-gin = Tu as gin !
gin-rummy-prompt-which = Jette pour frapper.
gin-rummy-prompt-left = Entre parenthèses, le bois mort qu'il te resterait.

gin-rummy-tip-melds = Réunis trois cartes de même valeur, ou trois qui se suivent dans une couleur. L'as est bas.
gin-rummy-tip-discard = Les cartes hors combinaison sont du bois mort et comptent contre toi. Jette les grosses.
gin-rummy-tip-limit = Descends ton bois mort à { $limit } et tu pourras frapper pour finir la manche.
gin-rummy-tip-knock = Frapper finit la manche. Tu marques si tu as moins de bois mort que l'adversaire.
gin-rummy-tip-stock = À deux cartes dans la pioche, la manche s'arrête si personne ne frappe.

gin-rummy-shown-top = Sur la défausse : { $card }.
gin-rummy-shown-new = Nouvelle carte : { $card }.
gin-rummy-shown-melds = Combinaisons : { $cards }.
gin-rummy-shown-laid-off = Cartes placées : { $cards }.
gin-rummy-shown-deadwood = Bois mort { $deadwood } : { $cards }.
gin-rummy-shown-after = Après le jet : { $deadwood } au mieux.
gin-rummy-shown-limit = Limite pour frapper : { $limit }.
gin-rummy-shown-stock = Cartes dans la pioche : { $cards }.
gin-rummy-shown-seat = { Who } : { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = La première retourne est { $card }.
gin-rummy-told = { Who-a } { $deeds }.
gin-rummy-deed-drew = pioché
gin-rummy-deed-took = pris { $card }
gin-rummy-deed-discarded = jeté { $card }
gin-rummy-deed-passed = passé

gin-rummy-outcome-knock = { Who-a } frappé et marqué { gin-rummy-score } : bois mort { $high } − { $low }.
gin-rummy-outcome-gin = Gin ! { Who-a } marqué { gin-rummy-score } : prime 25 + bois mort { $high }.
gin-rummy-outcome-undercut = Contre ! { Who-a } marqué { gin-rummy-score } : prime 25 + bois mort { $high } − { $low }.
gin-rummy-outcome-no-score = La pioche est épuisée, et personne ne marque.
gin-rummy-ending-hand = { Who } : { $hand }

gin-rummy-hint-draw = Pioche.
gin-rummy-hint-take = Prends la carte visible.
gin-rummy-hint-pass = Passe.
gin-rummy-hint-discard = Jette { $card }.
gin-rummy-hint-knock = Frappe en jetant { $card }.

gin-rummy-why-must-draw = Personne n'a voulu de la retourne.
gin-rummy-why-melds = Elle entre dans une combinaison.
gin-rummy-why-little-help = La carte visible apporte trop peu à ta main.
gin-rummy-why-leaves = Tu peux ainsi ramener ton bois mort à { $deadwood }.
gin-rummy-why-gin = Fais gin : 25 de prime, et aucun contre possible.
gin-rummy-why-waits = Tu pourrais frapper, mais viser le gin ou un contre promet plus.
gin-rummy-why-highest = Aucune carte de ton bois mort ne vaut plus.
gin-rummy-why-keeps = Tu gardes { $card }, qui a plus de chances d'entrer dans une combinaison.
gin-rummy-why-safer = Tu gardes { $card }, qui risque davantage de servir à l'adversaire.
gin-rummy-why-ahead = L'adversaire a sans doute plus de bois mort que toi.

gin-rummy-preset-quick = Rapide : { $winning_score } points
gin-rummy-preset-single-hand = Une seule manche
