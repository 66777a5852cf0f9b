crazy-eights-title = Ocho loco
crazy-eights-drawn-single-hand = Una sola mano
crazy-eights-drawn-played = { $drawn ->
     [0] Jugó { $card }
    *[other] Robó { $drawn }, jugó { $card }
    }
crazy-eights-drawn-reversed = Invirtió con { $card }
crazy-eights-drawn-called = Pidió { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Sin turno
crazy-eights-drawn-last-card = ¡La última!
crazy-eights-drawn-next = Sigue
crazy-eights-drawn-swap = ¡Cambio!
crazy-eights-drawn-swapped = Cambió con { $name }
crazy-eights-drawn-forgot = ¡No avisó!
crazy-eights-drawn-big-stack = ¡Ay!
crazy-eights-drawn-blocked = Nadie puede jugar
crazy-eights-drawn-went-out = { $name } cerró
crazy-eights-drawn-out = ¡Cerró!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Tréboles
     [diamonds] Diamantes
     [hearts] Corazones
    *[spades] Picas
    }
