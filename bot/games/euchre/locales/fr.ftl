### Euchre. Model-translated.
### Terms: atout, retourne, prendre, preneurs, défense, bower droit et gauche, jouer en solo, écarter.

euchre-blurb = Choisis l'atout et fais trois plis sur cinq avec ton partenaire.
euchre-rated = Les parties en 10 points ou plus comptent pour la cote.
euchre-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } pli
    *[other] { $tricks } plis
    }
euchre-aim = Partie en { euchre-score }
euchre-preset-quick = Rapide : { $winning_score } points
euchre-preset-single-hand = Une seule manche

euchre-rules-bidding =
    En face de toi, c'est ton **partenaire**. Les cartes vont du neuf à l'as. Chacun en reçoit cinq, et une autre est montrée : la **retourne**.
    - À ton tour, passe ou **prends** à sa couleur, qui devient l'**atout**. Le donneur ramasse alors la retourne et écarte une autre carte en secret.
    - Si tous passent, chacun peut prendre à une autre couleur.
euchre-rules-redeal = - Si tous passent encore, le suivant donne.
euchre-rules-stuck = - Le donneur ne peut pas passer une seconde fois.
euchre-rules-play =
    - Le valet d'atout est le plus fort : le **bower droit**. Vient ensuite l'autre valet rouge ou noir, le **bower gauche**, qui est un atout et quitte sa couleur. Puis l'as, le roi, la dame, le dix et le neuf.
    - Chacun joue une carte au **pli** et doit fournir s'il le peut. Le plus fort atout gagne, sinon la plus forte carte de la couleur demandée. Le gagnant entame.
    - Les **preneurs** marquent 1 pour trois ou quatre plis et 2 pour les cinq. Avec moins, c'est un **euchre** et la défense marque 2.
    - En **solo**, ton partenaire ne joue pas. Les cinq plis valent alors 4.
    La première équipe à { euchre-score } gagne.

euchre-option-winning_score = Score à atteindre
    .help = Le score qui met fin à la partie
euchre-option-stick_the_dealer = Donneur forcé
    .help = Le donneur doit prendre si les autres passent deux fois

euchre-button-call = Prendre : { $what }
euchre-button-alone = Solo : { $what }
euchre-gets-you = { $card } pour toi
euchre-gets-partner = { $card } au partenaire { $name }
euchre-gets-opponent = { $card } à l'adversaire { $name }
euchre-gets-nobody = personne n'a { $card }
euchre-button-pass = Passer
euchre-button-go-alone = En solo…
euchre-button-back = Retour
euchre-button-trump = { $card } (atout)
euchre-bower = { $card } (bower gauche, atout)

euchre-prompt-call = Prendre à { $suit } ?
euchre-prompt-name = Choisis l'atout ou passe.
euchre-prompt-stuck = Tu dois choisir l'atout.
euchre-prompt-discard = Écarte une carte en secret.
euchre-prompt-alone =
    Jouer sans partenaire ?
    { $name } ne jouerait pas. Les cinq plis valent alors 4 au lieu de 2.
euchre-bower-led = Le bower gauche, { $card }, compte comme { $suit } : l'atout est demandé.
euchre-bower-follows = Ton bower gauche, { $card }, compte comme { $suit } : il sert donc à fournir.
euchre-bower-stays = Ton bower gauche, { $card }, compte comme { $suit } : il ne fournit pas à { $led }.
euchre-aside-out = Tu ne joues pas cette manche : { $name } joue en solo.
euchre-aside-decided =
    La manche se finit seule.
    Aucun choix ne peut plus changer le score.

euchre-tip-call = Prends si ton équipe peut faire trois plis. Les meilleurs atouts sont les deux valets rouges ou noirs.
euchre-tip-name = Toute autre couleur peut maintenant être l'atout, et personne n'a la retourne.
euchre-tip-discard = Garde atouts et as. Quand tu n'as plus d'une couleur, tu peux la couper.
euchre-tip-lead = Les autres doivent fournir. Seuls une carte plus forte ou un atout te battent.
euchre-tip-follow = Tu dois fournir si tu le peux. Les plis de ton partenaire sont aussi les tiens.
euchre-tip-void = Tout atout bat les autres couleurs. Garde le tien si ton partenaire est maître.

euchre-shown-trumps = Atout : { $suit }. Prise : { Who }.
euchre-shown-out = Solo : { $who ->
     [you] tu ne joues
    *[other] { $who } ne joue
    } pas.
euchre-shown-upcard = Donne : { Who }. Retourne : { $card }.
euchre-shown-taken = Donne : { Who }. Retourne ramassée : { $card }.
euchre-shown-left = Donne : { Who }. Retourne refusée : { $card }.
euchre-shown-side = { $group } : { euchre-score }.
euchre-shown-tricks = { $group } : { euchre-tricks }.

euchre-told-passed = { Who-a } passé.
euchre-told-turned-down = La retourne, { $card }, est refusée.
euchre-told-called = { Who-a } pris à { $suit }.
euchre-told-alone = { Who-a } pris à { $suit }, en solo.
euchre-told-took-up = { Who-a } ramassé { $card }.
euchre-told-discard = { Who-a } écarté.
euchre-told-own-discard = Tu as écarté { $card }.
euchre-told-trick = { Who-a } pris le pli.
euchre-outcome-passed = Tout le monde a passé : personne ne marque.
euchre-outcome-made = Les preneurs ont fait { euchre-tricks } : { euchre-score }.
euchre-outcome-euchred = Euchre ! Les preneurs ont fait { euchre-tricks }, et la défense marque { euchre-score }.

euchre-hint-pass = Passe.
euchre-hint-call = Prends à { $suit }.
euchre-hint-alone = Prends à { $suit }, en solo.
euchre-hint-discard = Écarte { $card }.
euchre-hint-play = Joue { $card }.
euchre-why-holds = Cela semble le mieux avec ce que tu aurais. Atouts : { $trumps }. Dont bowers : { $bowers }. Autres as : { $aces }.
euchre-why-assists = De plus, ton partenaire reçoit la retourne.
euchre-why = { $why ->
     [pass-looks-better] Avec ces cartes, prendre rapporterait sans doute moins.
     [feeds-dealer] Prendre donnerait un atout à un adversaire, et tes cartes ne le compensent pas.
     [empties-suit] Tu n'auras plus de cette couleur et pourras la couper.
     [least-useful] C'est la carte qui devrait te manquer le moins.
     [only-card] C'est ta seule carte jouable.
     [unbeatable] Aucun adversaire ne peut la battre.
     [top-of-suit] Seul un atout peut la battre.
     [helps-maker] Ton partenaire a pris : jouer atout fait tomber ceux des adversaires.
     [draws-trumps] Entamer atout force les autres à jouer les leurs.
     [goes-ahead] C'est la plus forte pour l'instant, mais elle peut être battue.
     [partner-ahead] Ton partenaire est maître : laisse-lui le pli.
     [cannot-win] Tu ne peux pas gagner ce pli, et cette carte te manquera le moins.
     [saves-better] Laisse filer ce pli et garde ta meilleure carte.
    *[looks-best] Elle peut perdre, mais semble la meilleure entame pour la suite.
    }
