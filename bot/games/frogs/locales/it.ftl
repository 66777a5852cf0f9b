frogs-blurb = Vinci le prese, e con ognuna una rana nascosta. Dieci e cinque valgono di più.
frogs-rated = Contano le partite a 100 o più, senza squadre.
frogs-score = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
frogs-aim = Si vince a { frogs-score }

frogs-value-list = Punti: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = jack di picche = { $count }

frogs-rules-play =
    Conquista le carte che valgono punti. Si tolgono i due di fiori e di quadri. Ognuno riceve dieci carte, e altre dieci restano coperte nello stagno: le **rane**.
    - Qualcuno apre con una carta qualsiasi, e gli altri ne aggiungono una a testa. Questa è una **presa**.
    - Devi rispondere al **seme di apertura**, se ce l'hai. Se no, gioca quello che vuoi.
    - Vince la **carta più alta del seme di apertura**. L'asso è la più alta; gli altri semi non vincono mai.
    - Chi prende incassa quelle quattro carte e la rana in cima, poi apre la presa successiva.
    - { $values } Le altre carte non valgono nulla.
frogs-rules-teams = - Fai **squadra** con chi ti sta di fronte, e il punteggio è in comune.
frogs-rules-winning =
    Consiglio: il dieci vale più di tutte ma è facile da battere, quindi scegli bene il momento.
    Dopo la decima presa si ridanno le carte, e i punti restano. Vince chi arriva a { frogs-score }, anche a metà mano.

frogs-option-winning_score = Punti per vincere
    .help = Il punteggio che chiude la partita
frogs-option-teams = Squadre
    .help = Chi siede di fronte fa squadra e somma i punti
frogs-option-spade_jack_penalty = Penalità del jack di picche
    .help = Il jack di picche vale -10

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = Gli altri devono rispondere al tuo seme, e vince la carta più alta di quel seme.
frogs-tip-follow = Se puoi, devi rispondere al seme di apertura. Vince la sua carta più alta.
frogs-tip-discard = Un altro seme non vince mai, e i suoi punti vanno a chi fa la presa.
frogs-tip-points = Chi fa la presa incassa le sue carte e una rana nascosta. Dieci e cinque valgono di più.
frogs-tip-partner = Hai il punteggio in comune con chi ti sta di fronte: carica di punti le sue prese.
frogs-tip-spade-jack = Il jack di picche costa 10 punti a chi lo prende.

frogs-shown-partners = { $group }, in squadra: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = { $count ->
     [one] Nello stagno c'è { $count } rana, una per ogni presa rimasta.
    *[other] Nello stagno ci sono { $count } rane, una per ogni presa rimasta.
    }

frogs-told-catch = { Who-ha } vinto la presa e la sua rana, { $card }: { frogs-score }.
frogs-outcome = { Who-ha } vinto l'ultima presa e la sua rana, { $card }: { frogs-score }.

frogs-hint = Gioca { $card }.
frogs-why-only-card = È l'unica carta che puoi giocare.
frogs-why-takes = { $count ->
     [0] Nessuno può batterla, quindi la rana è tua.
    *[other] Nessuno può batterla, quindi prendi già { frogs-score }, più la rana.
    }
frogs-why-tries = { $count ->
     [one] Può vincere: in giro c'è { $count } carta più alta del suo seme.
    *[other] Può vincere: in giro ci sono { $count } carte più alte del suo seme.
    }
frogs-why-partner = { $count ->
     [0] Sta prendendo { whom }, che gioca con te: lascia fare.
    *[other] Sta prendendo { whom }, che gioca con te: aggiungi { frogs-score }.
    }
frogs-why-partner-pays = Sta prendendo { whom }, che gioca con te, quindi questa carta vi costa { frogs-score }. Ma tenerla sembra peggio.

frogs-why-let-go = Lascia andare questa presa: { whom-ha } la meglio.
frogs-why-cannot-win = Non puoi fare questa presa: { whom-ha } la meglio.
frogs-why-gives = { $count ->
     [0] Questa carta non regala nulla.
    *[other] Questa carta regala { frogs-score }.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] Questa carta non regala nulla, e tieni { $card } per dopo.
    *[other] Questa carta regala { frogs-score }, ma tieni { $card } per dopo.
    }
frogs-why-costs = Questa carta costa { frogs-score } a chi prende.
frogs-why-costs-but-keeps = Questa carta costa { frogs-score } a chi prende, e tieni { $card } per dopo.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Veloce: { $winning_score } punti
