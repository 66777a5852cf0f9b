old-maid-blurb = Wie Schwarzer Peter: Zieh, leg Paare ab und bleib nicht auf der Alten Jungfer sitzen.
old-maid-score = { $count ->
     [one] { $count } Jungfer
    *[other] { $count } Jungfern
    }
old-maid-aim = { $count ->
     [1] Bleib nicht auf ihr sitzen
    *[other] Bis jemand { old-maid-score } hat
    }
old-maid-rules =
    Jede Karte hat ein Gegenstück, nur die **Alte Jungfer** nicht. Bleib nicht auf ihr sitzen!
    - Deine Paare werden für dich abgelegt, nach dem Geben und sobald du eins hast.
    - Bist du dran, **zieh eine Karte** aus der verdeckten Hand, die dir angeboten wird. Nur ihr beide seht, welche es war.
    - Dann wird deine Hand gemischt und der nächsten Person angeboten.
    - Hast du keine Karten mehr, bist du **gerettet**.
    { $count ->
         [1] Wer die Alte Jungfer zuletzt hat, verliert. Alle anderen gewinnen.
        *[other] Es wird neu gegeben, bis jemand { $count }-mal auf ihr sitzen geblieben ist. Wer die wenigsten Jungfern hat, gewinnt.
    }

old-maid-option-maids_to_end = Jungfern-Limit
    .help = Das Spiel endet, wenn jemand so viele hat
old-maid-option-deck = Motive
    .help = Die Bilder auf den Karten
    .animals = Tiere
    .transportation = Fahrzeuge
    .household = Haushalt
    .music = Musik

old-maid-button-take = Karte { $position } ziehen
old-maid-prompt-take = Zieh bei { whom-dative }.
old-maid-prompt-last = Zieh die letzte bei { whom-dative }.

old-maid-tip-take = Die Karten sind verdeckt, also nimm irgendeine. Paare werden für dich abgelegt.
old-maid-tip-maid = Die Alte Jungfer hat kein Gegenstück. Hoffentlich zieht sie jemand bei dir!
old-maid-tip-safe = Wer keine Karten mehr hat, ist gerettet. Wer übrig bleibt, hat die Alte Jungfer.

old-maid-card-count = { $cards ->
     [one] { $cards } Karte
    *[other] { $cards } Karten
    }
old-maid-shown-offer = { Who } biete{ st } verdeckt { old-maid-card-count } an.
old-maid-shown-hand = Deine Hand: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] gerettet
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = Paare: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] zweimal { $picture }
    }

old-maid-card-spelled = „{ $picture }“
old-maid-card-maid = die Alte Jungfer { $symbol }
old-maid-told-dealt = Die ausgeteilten Paare sind abgelegt.
old-maid-told-took = { Who } zieh{ st } { $card } bei { whom-dative }.
old-maid-told-took-unseen = { Who } zieh{ st } eine Karte bei { whom-dative }.
old-maid-told-paired = { Who } zieh{ st } { $card } bei { whom-dative }. Ein Paar!
old-maid-told-paired-unseen = { Who } zieh{ st } bei { whom-dative } und leg{ st } ein Paar ab: { $card }.
old-maid-told-safe = { $who ->
     [you] Du bist gerettet!
    *[other] { $who } ist gerettet!
    }
old-maid-told-all-safe = { $you ->
     [yes] { $group }, ihr seid gerettet!
    *[no] { $group } sind gerettet!
    }
old-maid-outcome = { Who } bleib{ st } auf der Alten Jungfer sitzen!

old-maid-preset-single-hand = Nur eine Runde
