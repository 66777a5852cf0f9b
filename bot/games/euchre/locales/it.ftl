### Euchre. Model-translated.
### Terms: briscola, carta scoperta, chiamare, attacco, difesa, bower destro e sinistro, assolo, stare fuori.

euchre-blurb = Chiama la briscola e fai tre prese su cinque in coppia.
euchre-rated = Le partite a 10 o più valgono per il rating.
euchre-score = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } presa
    *[other] { $tricks } prese
    }
euchre-aim = Si vince a { euchre-score }
euchre-preset-quick = Veloce: { $winning_score } punti
euchre-preset-single-hand = Mano singola

euchre-rules-bidding =
    Chi ti sta di fronte è il tuo **compagno**. Le carte vanno dal nove all'asso. Ognuno ne riceve cinque e un'altra viene girata: la **carta scoperta**.
    - A turno, passa o **chiama** il suo seme come **briscola**. Se qualcuno chiama, il mazziere prende la carta scoperta e ne scarta un'altra in segreto.
    - Se passano tutti, si può chiamare un altro seme.
euchre-rules-redeal = - Se passano di nuovo tutti, dà le carte il prossimo.
euchre-rules-stuck = - Il mazziere non può passare una seconda volta.
euchre-rules-play =
    - Il jack di briscola è il più alto: il **bower destro**. Segue l'altro jack dello stesso colore, il **bower sinistro**, che è briscola e non è più del suo seme. Poi asso, re, donna, dieci e nove.
    - Ognuno gioca una carta per **presa** e deve rispondere al seme se può. Vince la briscola più alta, o altrimenti la carta più alta di quel seme. Chi vince apre.
    - Chi ha chiamato, l'**attacco**, segna 1 per tre o quattro prese e 2 per tutte e cinque. Con meno è **euchre** e la difesa segna 2.
    - In un **assolo** il tuo compagno sta fuori. Le cinque prese valgono allora 4.
    Vince la prima coppia che arriva a { euchre-score }.

euchre-option-winning_score = Punti per vincere
    .help = Il punteggio che chiude la partita
euchre-option-stick_the_dealer = Mazziere obbligato
    .help = Il mazziere deve chiamare se gli altri passano due volte

euchre-button-call = Chiama: { $what }
euchre-button-alone = Assolo: { $what }
euchre-gets-you = prendi { $card }
euchre-gets-partner = { $card } al compagno { $name }
euchre-gets-opponent = { $card } al rivale { $name }
euchre-gets-nobody = nessuno prende { $card }
euchre-button-pass = Passa
euchre-button-go-alone = Assolo…
euchre-button-back = Indietro
euchre-button-trump = { $card } (briscola)
euchre-bower = { $card } (bower sinistro, briscola)

euchre-prompt-call = Chiami { $suit }?
euchre-prompt-name = Chiama un seme o passa.
euchre-prompt-stuck = Devi chiamare un seme.
euchre-prompt-discard = Scarta una carta coperta.
euchre-prompt-alone =
    Giochi senza compagno?
    { $name } starebbe fuori. Le cinque prese valgono allora 4, non 2.
euchre-bower-led = Il bower sinistro, { $card }, conta come { $suit }: l'apertura è a briscola.
euchre-bower-follows = Il tuo bower sinistro, { $card }, conta come { $suit }, quindi risponde al seme.
euchre-bower-stays = Il tuo bower sinistro, { $card }, conta come { $suit }, quindi non risponde a { $led }.
euchre-aside-out = Questa mano stai fuori: { $name } gioca un assolo.
euchre-aside-decided =
    La mano si gioca da sé.
    Nessuna scelta può più cambiare i punti.

euchre-tip-call = Chiama se potete fare tre prese. Le briscole migliori sono i due jack di quel colore.
euchre-tip-name = Ora può essere briscola ogni altro seme, e nessuno prende la carta scoperta.
euchre-tip-discard = Tieni briscole e assi. Se resti senza un seme, puoi tagliarlo.
euchre-tip-lead = Gli altri devono rispondere al tuo seme. Ti batte solo una carta più alta o una briscola.
euchre-tip-follow = Devi rispondere al seme se puoi. Le prese del compagno sono anche tue.
euchre-tip-void = Ogni briscola batte gli altri semi. Tienila se il compagno sta vincendo.

euchre-shown-trumps = Briscola: { $suit }. Chiamata: { Who }.
euchre-shown-out = Assolo: { $who ->
     [you] tu stai
    *[other] { $who } sta
    } fuori.
euchre-shown-upcard = Mazziere: { Who }. Carta scoperta: { $card }.
euchre-shown-taken = Mazziere: { Who }. Carta raccolta: { $card }.
euchre-shown-left = Mazziere: { Who }. Carta coperta: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { Who-ha } passato.
euchre-told-turned-down = La carta scoperta, { $card }, è stata coperta.
euchre-told-called = { Who-ha } chiamato { $suit }.
euchre-told-alone = { Who-ha } chiamato { $suit } in assolo.
euchre-told-took-up = { Who-ha } raccolto { $card }.
euchre-told-discard = { Who-ha } scartato.
euchre-told-own-discard = Hai scartato { $card }.
euchre-told-trick = { Who-ha } vinto la presa.
euchre-outcome-passed = Hanno passato tutti: niente punti.
euchre-outcome-made = L'attacco ha fatto { euchre-tricks }: { euchre-score }.
euchre-outcome-euchred = Euchre! L'attacco ha fatto { euchre-tricks } e la difesa segna { euchre-score }.

euchre-hint-pass = Passa.
euchre-hint-call = Chiama { $suit }.
euchre-hint-alone = Chiama { $suit } in assolo.
euchre-hint-discard = Scarta { $card }.
euchre-hint-play = Gioca { $card }.
euchre-why-holds = Sembra il meglio con ciò che avresti. Briscole: { $trumps }. Di cui bower: { $bowers }. Altri assi: { $aces }.
euchre-why-assists = In più, il tuo compagno prende la carta scoperta.
euchre-why = { $why ->
     [pass-looks-better] Con queste carte, chiamare andrebbe probabilmente peggio.
     [feeds-dealer] Chiamare darebbe una briscola a un avversario, e le tue carte non bastano a compensare.
     [empties-suit] Resti senza quel seme e potrai tagliarlo.
     [least-useful] È la carta che dovrebbe servirti meno.
     [only-card] È l'unica carta che puoi giocare.
     [unbeatable] Nessun avversario può batterla.
     [top-of-suit] Solo una briscola può batterla.
     [helps-maker] Ha chiamato il tuo compagno: aprire a briscola toglie quelle degli avversari.
     [draws-trumps] Aprire a briscola costringe gli altri a usare le loro.
     [goes-ahead] Per ora è la più alta, ma può ancora essere battuta.
     [partner-ahead] Il tuo compagno sta vincendo la presa: lasciagliela.
     [cannot-win] Non puoi vincere questa presa, e questa carta ti serve meno.
     [saves-better] Lascia andare la presa e tieni la carta migliore.
    *[looks-best] Forse non vince, ma sembra l'apertura migliore per le prossime prese.
    }
