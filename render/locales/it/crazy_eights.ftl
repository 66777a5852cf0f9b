crazy-eights-title = Otto americano
crazy-eights-drawn-single-hand = Mano secca
crazy-eights-drawn-played = { $drawn ->
     [0] Giocato { $card }
    *[other] Pescato { $drawn }, poi { $card }
    }
crazy-eights-drawn-reversed = Inverte con { $card }
crazy-eights-drawn-called = Chiamato { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Turno saltato
crazy-eights-drawn-last-card = Ultima carta!
crazy-eights-drawn-next = Segue
crazy-eights-drawn-swap = Scambio!
crazy-eights-drawn-swapped = Scambia con { $name }
crazy-eights-drawn-forgot = Non dichiarata!
crazy-eights-drawn-big-stack = Ahi!
crazy-eights-drawn-blocked = Nessuno può giocare
crazy-eights-drawn-went-out = { $name } ha chiuso
crazy-eights-drawn-out = Chiude!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Fiori
     [diamonds] Quadri
     [hearts] Cuori
    *[spades] Picche
    }
