### Euchre. Model-translated.
### Terms: Trumpf, offene Karte, ansagen, Ansager, Gegenspieler, rechter und linker Bauer, Solo, aussetzen.

euchre-blurb = Sag Trumpf an und hol mit deinem Partner drei von fünf Stichen.
euchre-rated = Spiele bis 10 oder mehr werden gewertet.
euchre-score = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } Stich
    *[other] { $tricks } Stiche
    }
euchre-aim = Ziel: { euchre-score }
euchre-preset-quick = Kurzes Spiel bis { $winning_score }
euchre-preset-single-hand = Eine Runde

euchre-rules-bidding =
    Wer dir gegenübersitzt, ist dein **Partner**. Gespielt wird mit Neun bis Ass. Alle bekommen fünf Karten, eine weitere wird aufgedeckt: die **offene Karte**.
    - Reihum passt man oder **sagt** ihre Farbe als **Trumpf** an. Dann nimmt der Geber die offene Karte und legt verdeckt eine andere ab.
    - Passen alle, darf reihum eine andere Farbe angesagt werden.
euchre-rules-redeal = - Passen wieder alle, gibt der Nächste.
euchre-rules-stuck = - Der Geber darf kein zweites Mal passen.
euchre-rules-play =
    - Am höchsten ist der Trumpf-Bube, der **rechte Bauer**. Es folgt der andere rote oder schwarze Bube, der **linke Bauer**: Er ist Trumpf und gehört nicht mehr zu seiner Farbe. Dann kommen Ass, König, Dame, Zehn und Neun.
    - Alle spielen eine Karte zum **Stich** und müssen bedienen, wenn sie können. Der höchste Trumpf gewinnt, sonst die höchste Karte der ausgespielten Farbe. Wer den Stich holt, spielt aus.
    - Die **Ansager** bekommen 1 Punkt für drei oder vier Stiche und 2 für alle fünf. Mit weniger ist es ein **Euchre**, und die Gegenspieler bekommen 2.
    - Beim **Solo** setzt dein Partner aus. Alle fünf Stiche zählen dann 4.
    Das Team, das zuerst { euchre-score } hat, gewinnt.

euchre-option-winning_score = Punkteziel
    .help = Punktzahl, die das Spiel beendet
euchre-option-stick_the_dealer = Geberzwang
    .help = Passen alle anderen zweimal, muss der Geber ansagen

euchre-button-call = Ansage: { $what }
euchre-button-alone = Solo: { $what }
euchre-gets-you = du bekommst { $card }
euchre-gets-partner = { $card } an Partner { $name }
euchre-gets-opponent = { $card } an Gegner { $name }
euchre-gets-nobody = niemand bekommt { $card }
euchre-button-pass = Passen
euchre-button-go-alone = Solo…
euchre-button-back = Zurück
euchre-button-trump = { $card } (Trumpf)
euchre-bower = { $card } (linker Bauer, Trumpf)

euchre-prompt-call = { $suit } als Trumpf?
euchre-prompt-name = Sag Trumpf an oder passe.
euchre-prompt-stuck = Du musst Trumpf ansagen.
euchre-prompt-discard = Leg verdeckt eine Karte ab.
euchre-prompt-alone =
    Ohne Partner spielen?
    { $name } setzt dann aus. Alle fünf Stiche zählen 4 statt 2.
euchre-bower-led = Der linke Bauer ({ $card }) zählt als { $suit }, also ist Trumpf ausgespielt.
euchre-bower-follows = Dein linker Bauer ({ $card }) zählt als { $suit } und bedient deshalb.
euchre-bower-stays = Dein linker Bauer ({ $card }) zählt als { $suit } und bedient { $led } deshalb nicht.
euchre-aside-out = Du setzt diese Runde aus: { $name } spielt ein Solo.
euchre-aside-decided =
    Der Rest läuft von selbst.
    Keine Wahl ändert mehr die Punkte.

euchre-tip-call = Sag an, wenn dein Team drei Stiche schafft. Am stärksten sind die beiden roten oder schwarzen Buben.
euchre-tip-name = Jetzt darf jede andere Farbe Trumpf werden, und niemand bekommt die offene Karte.
euchre-tip-discard = Behalte Trümpfe und Asse. Eine Farbe, die dir fehlt, kannst du stechen.
euchre-tip-lead = Die anderen müssen deine Farbe bedienen. Nur eine höhere Karte oder ein Trumpf schlägt dich.
euchre-tip-follow = Bediene die ausgespielte Farbe, wenn du kannst. Die Stiche deines Partners zählen mit.
euchre-tip-void = Jeder Trumpf schlägt die anderen Farben. Spar ihn dir, wenn dein Partner vorn liegt.

euchre-shown-trumps = Trumpf: { $suit }. Ansage: { Who }.
euchre-shown-out = Solo: { $who ->
     [you] Du setzt
    *[other] { $who } setzt
    } aus.
euchre-shown-upcard = Geber: { Who }. Offen: { $card }.
euchre-shown-taken = Geber: { Who }. Aufgenommen: { $card }.
euchre-shown-left = Geber: { Who }. Umgedreht: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { $who ->
     [you] Du passt
    *[other] { $who } passt
    }.
euchre-told-turned-down = Die offene Karte ({ $card }) wird umgedreht.
euchre-told-called = { Who } sag{ st } { $suit } an.
euchre-told-alone = { Who } sag{ st } ein Solo in { $suit } an.
euchre-told-took-up = { Who } nimm{ st } { $card } auf.
euchre-told-discard = { Who } leg{ st } eine Karte ab.
euchre-told-own-discard = Du legst { $card } ab.
euchre-told-trick = { Who } hol{ st } den Stich.
euchre-outcome-passed = Alle passen, es gibt keine Punkte.
euchre-outcome-made = Die Ansager holen { euchre-tricks }: { euchre-score }.
euchre-outcome-euchred = Euchre! Die Ansager holen { euchre-tricks }, die Gegenspieler bekommen { euchre-score }.

euchre-hint-pass = Passe.
euchre-hint-call = Sag { $suit } an.
euchre-hint-alone = Spiel ein Solo in { $suit }.
euchre-hint-discard = Leg { $card } ab.
euchre-hint-play = Spiel { $card }.
euchre-why-holds = Das sieht mit deinen Karten am besten aus. Trümpfe: { $trumps }. Davon Bauern: { $bowers }. Andere Asse: { $aces }.
euchre-why-assists = Dazu bekommt dein Partner die offene Karte.
euchre-why = { $why ->
     [pass-looks-better] Mit diesen Karten bringt eine Ansage wohl weniger.
     [feeds-dealer] Eine Ansage gäbe dem Gegner einen Trumpf, und das gleichen deine Karten nicht aus.
     [empties-suit] Dann fehlt dir diese Farbe, und du kannst sie stechen.
     [least-useful] Diese Karte brauchst du wohl am wenigsten.
     [only-card] Eine andere Karte darfst du nicht spielen.
     [unbeatable] Kein Gegner kann sie schlagen.
     [top-of-suit] Nur ein Trumpf kann sie schlagen.
     [helps-maker] Dein Partner hat angesagt, also zieh den Gegnern die Trümpfe.
     [draws-trumps] Wer Trumpf ausspielt, zieht den anderen ihre Trümpfe.
     [goes-ahead] Sie ist bisher am höchsten, kann aber noch geschlagen werden.
     [partner-ahead] Dein Partner liegt vorn, also lass ihm den Stich.
     [cannot-win] Diesen Stich kannst du nicht holen, und die Karte fehlt dir am wenigsten.
     [saves-better] Lass den Stich gehen und heb die bessere Karte auf.
    *[looks-best] Sie gewinnt vielleicht nicht, scheint aber für die nächsten Stiche am besten.
    }
