go-fish-blurb = Frag nach Karten, merk dir, wer was hat, und sammle die meisten Sätze.
go-fish-rated = Spiele ab drei Plätzen, die eine ganze Runde dauern, werden gewertet.
go-fish-score = { $count ->
     [one] { $count } Satz
    *[other] { $count } Sätze
    }

go-fish-aim = { $count ->
     [0] Die meisten Sätze gewinnen
    *[other] Ziel: { go-fish-score }
    }
go-fish-rules =
    Sammle **Sätze**: { $pairs ->
         [yes] zwei
        *[no] vier
    } Karten mit gleichem Wert. Sie werden für dich abgelegt.
    - Bist du dran, wähle jemanden und **frag** nach einem Wert, den du selbst hast.
    - Hat die Person welche, bekommst du alle und darfst noch mal.
    - Sonst heißt es **Geh fischen**: Du ziehst eine Karte, und dein Zug endet. Ziehst du genau den gefragten Wert, darfst du noch mal.
    - Mit leerer Hand ziehst du eine Karte. Ist auch der Stapel leer, setzt du aus.
    Tipp: Wer nach einem Wert fragt, hat ihn auch. Merk dir das!
    { $count ->
         [0] Liegen alle Sätze, gewinnt, wer die meisten hat.
        *[other] Es wird neu gegeben, bis jemand { go-fish-score } hat.
    }

go-fish-option-match_pairs = Paare genügen
    .help = Ein Satz hat zwei Karten statt vier
go-fish-option-books_to_win = Sätze zum Sieg
    .help = Bis jemand so viele Sätze hat; ohne Angabe nur eine Runde

go-fish-button-back = Zurück
go-fish-button-ask = Frag { whom }
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count })
    }

go-fish-prompt-whom = { $again ->
     [yes] Noch mal! Wen fragst du?
    *[no] Wen fragst du?
    }
go-fish-prompt-rank = Wonach fragst du?
go-fish-prompt-steps = Wähle erst eine Person.
go-fish-prompt-of = Du fragst **{ whom }**.

go-fish-tip-ask = Frag nach einem Wert, den du hast. Hat die Person welche, bekommst du alle und darfst noch mal.
go-fish-tip-fish = Bei einem Nein ziehst du. Dein Zug endet, außer du ziehst den gefragten Wert.
go-fish-tip-book = { $pairs ->
     [yes] Zwei
    *[no] Vier
    } Karten mit gleichem Wert sind ein Satz, der für dich abgelegt wird. Mit Sätzen gewinnst du.
go-fish-tip-empty = Mit leerer Hand ziehst du eine Karte, solange der Stapel reicht.
go-fish-tip-remember = Wer nach einem Wert fragt, hat ihn auch. Merk dir, wer wonach fragt!

go-fish-card-count = { $cards ->
     [one] { $cards } Karte
    *[other] { $cards } Karten
    }
go-fish-shown-hand = Deine Hand: { $cards }.
go-fish-shown-held = { $count ->
     [one] { rank }
    *[other] { $count } { ranks }
    }
go-fish-shown-rank = { rank } in { $suits }
go-fish-shown-stock = Im Stapel: { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).

go-fish-told = { $ending ->
     [go-fish] { Who } { $deeds }. Geh fischen!
     [lucky] { Who } { $deeds }. Guter Fang!
     [book] { Who } { $deeds }!
    *[plain] { Who } { $deeds }.
    }
go-fish-deed-asked = frag{ st } { whom } nach { ranks-dative }
go-fish-deed-got = { $count ->
     [one] bekomm{ st } { a-rank } von { whom-dative }
    *[other] bekomm{ st } { $count } { ranks } von { whom-dative }
    }
go-fish-deed-fished = zieh{ st } { $card }
go-fish-deed-drew = zieh{ st } { $card } auf die leere Hand
go-fish-deed-drew-unseen = zieh{ st } eine Karte auf die leere Hand
go-fish-deed-booked = { $count ->
     [1] leg{ st } einen Satz { $books } ab
    *[other] leg{ st } je einen Satz { $books } ab
    }
go-fish-deed-passed = { hat } niemanden zum Fragen

go-fish-outcome-dealt = Die ausgeteilten Sätze entscheiden das Spiel, bevor jemand fragen kann.
go-fish-ending-books = { $who ->
     [you] Deine Sätze: { $books }.
    *[other] Sätze von { $who }: { $books }.
    }

go-fish-hint = Frag { whom } nach { ranks-dative }.
go-fish-why-known = { $book ->
     [yes] Die Person hat davon mindestens { $count }, und das ergibt einen Satz!
    *[no] Die Person hat davon mindestens { $count }.
    }
go-fish-why-chance = { $percent ->
     [0] Du hast { $count } davon, und die Chance ist klein.
    *[other] Du hast { $count } davon, und die Chance liegt bei etwa { $percent } %.
    }

go-fish-preset-quick = Kurz: bis { $books_to_win } Sätze
go-fish-preset-single-hand = Nur eine Runde
go-fish-caution = { $is_usual ->
     [yes] So ist das Spiel meist schon beim Geben vorbei. Erhöhe **{ go-fish-option-books_to_win }** unter **{ button-setup }**.
    *[no] So ist das Spiel manchmal schon beim Geben vorbei. Erhöhe **{ go-fish-option-books_to_win }** unter **{ button-setup }**.
    }
