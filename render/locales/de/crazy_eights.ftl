crazy-eights-title = Mau-Mau
crazy-eights-drawn-single-hand = Nur eine Runde
crazy-eights-drawn-played = { $drawn ->
     [0] Legt { $card }
    *[other] Zieht { $drawn }, legt { $card }
    }
crazy-eights-drawn-reversed = Wendet mit { $card }
crazy-eights-drawn-called = Wünscht { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Setzt aus
crazy-eights-drawn-last-card = Letzte Karte!
crazy-eights-drawn-next = Danach
crazy-eights-drawn-swap = Tausch!
crazy-eights-drawn-swapped = Tauscht mit { $name }
crazy-eights-drawn-forgot = Nicht angesagt!
crazy-eights-drawn-big-stack = Autsch!
crazy-eights-drawn-blocked = Niemand kann legen
crazy-eights-drawn-went-out = { $name } ist fertig
crazy-eights-drawn-out = Fertig!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Kreuz
     [diamonds] Karo
     [hearts] Herz
    *[spades] Pik
    }
