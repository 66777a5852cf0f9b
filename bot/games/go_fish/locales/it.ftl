go-fish-blurb = Chiedi le carte che ti servono, ricorda chi ha cosa e riunisci più famiglie.
go-fish-rated = Contano le partite in tre o più che durano una mano intera.
go-fish-score = { $count ->
     [one] { $count } famiglia
    *[other] { $count } famiglie
    }

go-fish-aim = { $count ->
     [0] Vince chi ha più famiglie
    *[other] Si vince a { go-fish-score }
    }
go-fish-rules =
    Riunisci le **famiglie**: { $pairs ->
         [yes] due
        *[no] quattro
    } carte dello stesso valore. Si calano da sole.
    - Al tuo turno scegli qualcuno, poi **chiedi** un valore che hai in mano.
    - Se ne ha, te le dà tutte e giochi ancora.
    - Se no, **vai a pesca**: peschi una carta e il turno passa. Se è proprio il valore che hai chiesto, giochi ancora.
    - Se resti senza carte ne peschi una, o aspetti la fine se il mazzo è esaurito.
    Consiglio: chi chiede un valore ce l'ha in mano. Ricordalo!
    { $count ->
         [0] Quando le famiglie sono tutte calate, vince chi ne ha di più.
        *[other] Si va avanti finché qualcuno ha { go-fish-score }.
    }

go-fish-option-match_pairs = A coppie
    .help = Una famiglia è di due carte, non di quattro
go-fish-option-books_to_win = Famiglie per vincere
    .help = Quante famiglie servono; se manca, una mano sola

go-fish-button-back = Indietro
go-fish-button-ask = Chiedi a { whom }
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count })
    }

go-fish-prompt-whom = { $again ->
     [yes] Ancora! A chi chiedi?
    *[no] A chi chiedi?
    }
go-fish-prompt-rank = Che valore chiedi?
go-fish-prompt-steps = Prima scegli qualcuno.
go-fish-prompt-of = Stai chiedendo a **{ $whom }**.

go-fish-tip-ask = Chiedi a qualcuno un valore che hai in mano. Se ne ha, te le dà tutte e giochi ancora.
go-fish-tip-fish = Se va male, peschi. Il turno finisce, a meno che non esca il valore che hai chiesto.
go-fish-tip-book = { $pairs ->
     [yes] Due
    *[no] Quattro
    } carte dello stesso valore fanno una famiglia, che si cala da sola. Si vince con le famiglie.
go-fish-tip-empty = Se resti senza carte ne peschi una, finché dura il mazzo.
go-fish-tip-remember = Chi chiede un valore ce l'ha in mano. Ricorda cosa chiedono gli altri!

go-fish-card-count = { $cards ->
     [one] { $cards } carta
    *[other] { $cards } carte
    }
go-fish-shown-hand = La tua mano: { $cards }.
go-fish-shown-held = { $count ->
     [one] { a-rank }
    *[other] { $count } { ranks }
    }
go-fish-shown-rank = { rank } di { $suits }
go-fish-shown-stock = Il mazzo ha { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).

## After a name each deed has its own "ha", so that it can become "ti ha".

go-fish-subject = { $who ->
     [you] Hai
    *[other] { $who }
    }
go-fish-ha = { $who ->
     [you] {""}
    *[other] ha{" "}
    }
go-fish-ha-whom = { $whom ->
     [you] ti ha{" "}
    *[other] { go-fish-ha }
    }
go-fish-told = { $ending ->
     [go-fish] { go-fish-subject } { $deeds }. Pesca!
     [lucky] { go-fish-subject } { $deeds }. Che fortuna!
     [book] { go-fish-subject } { $deeds }!
    *[plain] { go-fish-subject } { $deeds }.
    }
go-fish-deed-asked = { go-fish-ha-whom }chiesto { ranks.definite }{ to-whom }
go-fish-deed-got = { $count ->
     [one] { go-fish-ha-whom }preso { a-rank }{ to-whom }
    *[other] { go-fish-ha-whom }preso { $count } { ranks }{ to-whom }
    }
go-fish-deed-fished = { go-fish-ha }pescato { $card }
go-fish-deed-drew = { go-fish-ha }pescato { $card } (mano vuota)
go-fish-deed-drew-unseen = { go-fish-ha }pescato una carta (mano vuota)
go-fish-deed-booked = { $count ->
     [1] { go-fish-ha }calato la famiglia di { $books }
    *[other] { go-fish-ha }calato le famiglie di { $books }
    }
go-fish-deed-passed = { go-fish-ha }passato, senza nessuno a cui chiedere

go-fish-outcome-dealt = Le famiglie servite hanno deciso tutto, prima ancora di chiedere.
go-fish-ending-books = { $who ->
     [you] Hai fatto famiglia di { $books }.
    *[other] { $who } ha fatto famiglia di { $books }.
    }

go-fish-hint = Chiedi { ranks.definite } a { whom }.
go-fish-why-known = { $book ->
     [yes] Ne ha di sicuro almeno { $count }, e completi una famiglia!
    *[no] Ne ha di sicuro almeno { $count }.
    }
go-fish-why-chance = { $percent ->
     [0] Ne hai { $count }, ma ci vuole fortuna.
    *[other] Ne hai { $count }. Probabilità: circa { $percent }%.
    }

go-fish-preset-quick = Veloce: { $books_to_win } famiglie
go-fish-preset-single-hand = Mano secca
go-fish-caution = { $is_usual ->
     [yes] Di solito questa partita finisce appena date le carte, prima che qualcuno giochi. Aumenta **{ go-fish-option-books_to_win }** in **{ button-setup }**.
    *[no] A volte questa partita finisce appena date le carte, prima che qualcuno giochi. Aumenta **{ go-fish-option-books_to_win }** in **{ button-setup }**.
    }
