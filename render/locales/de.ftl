drawn-your-turn = Du bist dran!
drawn-to-play = ist dran
drawn-game-over = Spielende
drawn-hand-over = Ende Runde { $number }
drawn-first-to = Ziel: { $score }

drawn-ai = KI
drawn-nameless = Gast
drawn-open-seat = Frei
drawn-points = { $count } Pkt.
drawn-pairs = { $count ->
     [one] { $count } Paar
    *[other] { $count } Paare
    }

drawn-drew = Zieht { $count }
drawn-passed = { $drawn ->
     [0] Passt
    *[other] Zieht { $drawn }, passt
    }

drawn-you-win = Du gewinnst!
drawn-draw = Unentschieden!
drawn-wins = { $count ->
     [one] { $names } gewinnt!
    *[other] { $names } gewinnen!
    }
drawn-shared-win = { $count } teilen sich den Sieg!
drawn-quote = „{ $saying }“

drawn-portraits = Figuren
drawn-backs = Rückseiten
back-rocket = Rakete
back-crown = Krone
back-whale = Wal
back-bee = Biene
back-dragon = Drache
back-blossom = Blüte
back-forest = Wald
back-moon = Mond
back-fox = Fuchs
back-melon = Melone
back-knight = Springer
back-coffee = Kaffee

concentration-title = Paare finden
concentration-drawn-goal = Finde die meisten
concentration-drawn-flipped = Dreht { $position } um
concentration-drawn-found = Findet { $card }
concentration-drawn-missed = Kein Paar

crazy-eights-title = Mau-Mau
crazy-eights-drawn-played = { $drawn ->
     [0] Legt { $card }
    *[other] Zieht { $drawn }, legt { $card }
    }
crazy-eights-drawn-reversed = Wendet mit { $card }
crazy-eights-drawn-called = Wünscht { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Setzt aus
crazy-eights-drawn-last-card = Letzte Karte!
crazy-eights-drawn-blocked = Niemand kann legen
crazy-eights-drawn-went-out = { $name } ist fertig
crazy-eights-drawn-out = Fertig!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Kreuz
     [diamonds] Karo
     [hearts] Herz
    *[spades] Pik
    }

frogs-title = Frösche im Teich
frogs-drawn-led = gilt
frogs-drawn-spade-jack = J♠
frogs-drawn-played = Spielt { $card }
frogs-drawn-took = Holt den Stich: { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = Letzter Stich
frogs-drawn-took-last-trick = Letzter Stich für { $name }

go-fish-title = Quartett
go-fish-drawn-goal = Sammle Sätze
go-fish-drawn-first-to = Ziel: { go-fish-drawn-books }
go-fish-drawn-books = { $count ->
     [one] { $count } Satz
    *[other] { $count } Sätze
    }
go-fish-drawn-ranks = { $rank ->
     [two] 2er
     [three] 3er
     [four] 4er
     [five] 5er
     [six] 6er
     [seven] 7er
     [eight] 8er
     [nine] 9er
     [ten] 10er
     [jack] Buben
     [queen] Damen
     [king] Könige
    *[ace] Asse
    }
go-fish-drawn-ask = { go-fish-drawn-ranks }?
go-fish-drawn-asked = { $count ->
     [0] Fragt { $name }: { go-fish-drawn-ranks }?
    *[other] Holt { go-fish-drawn-ranks } von { $name }
    }
go-fish-drawn-answer = { $count ->
     [0] Geh fischen!
    *[other] Ja, { $count }!
    }
go-fish-drawn-lucky = Guter Fang!
go-fish-drawn-all-made = Alle Sätze liegen

old-maid-title = Alte Jungfer
old-maid-drawn-goal = { $count ->
     [1] Werde sie los
    *[other] Bis { $count } Jungfern
    }
old-maid-drawn-safe = Gerettet!
old-maid-drawn-winner = Sieg!
old-maid-drawn-you-offer = Du bietest an
old-maid-drawn-offers = { $name } bietet an
old-maid-drawn-took = Zieht bei { $name }
old-maid-drawn-took-card = Zieht { $card }
old-maid-drawn-paired = Paar: { $card }
old-maid-drawn-you-gave = Du gibst { $card }
old-maid-drawn-loser = { $name } hat die Jungfer!

war-title = Krieg
war-drawn-goal = Hol alle 52 Karten
war-drawn-tie = Gleichstand heißt Krieg
war-drawn-cards = { $count ->
     [one] { $count } Karte
    *[other] { $count } Karten
    }
war-drawn-battle = Duell { $number }
war-drawn-war = { $depth ->
     [1] Krieg!
     [2] Doppelkrieg!
    *[other] Krieg × { $depth }!
    }
war-drawn-flipped = { $down ->
     [0] Zeigt { $card }
    *[other] { $down } verdeckt, dann { $card }
    }
war-drawn-took = Holt { war-drawn-cards }
war-drawn-chart = { $count ->
     [one] Die Stapel über { $count } Duell
    *[other] Die Stapel über { $count } Duelle
    }

drawn-standings = Tabelle
drawn-podium = Endstand
drawn-more = und { $count } weitere
drawn-night-points = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
