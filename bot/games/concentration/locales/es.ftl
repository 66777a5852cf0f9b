concentration-blurb = Voltea dos cartas, recuerda lo que viste y encuentra más parejas que nadie.
concentration-score = { $count ->
     [one] { $count } pareja
    *[other] { $count } parejas
    }
concentration-aim = Gana quien junte más parejas
concentration-rules =
    Hay { $cards } cartas boca abajo: { concentration-score } por encontrar.
    - En tu turno, voltea **dos cartas** por su número, una tras otra.
    - Si son **iguales**, te quedas la pareja y repites.
    - Si no, pasa el turno. Las dos siguen a la vista hasta que se voltee otra, así que fíjate bien.
    - Las cartas nunca se mueven, y puedes voltear una que ya viste.
    Cuando no quedan cartas, gana quien tenga más parejas.

concentration-option-pairs = Parejas
    .help = Cuántas parejas hay en la mesa
concentration-option-deck = Baraja
    .help = Los dibujos de las cartas
    .alphabet = letras
    .numbers = números
    .animals = animales
    .transportation = transportes
    .household = hogar
    .music = música

concentration-button-card = Carta { $position }
concentration-button-face-up = Carta { $position }: { $picture }
concentration-button-taken = Carta { $position }: retirada
concentration-button-symbol = «{ $symbol }»
concentration-menu = Voltea una carta de la { $first } a la { $last }

concentration-prompt-flip = Voltea una carta.
concentration-prompt-again = ¡Pareja! Repites.
concentration-prompt-second = Busca la pareja de { $picture }.
concentration-prompt-second-spelled = Busca su pareja.

concentration-tip-match = Voltea dos cartas. Si son iguales, te quedas la pareja y repites.
concentration-tip-remember = Si fallas, las cartas se tapan pero no se mueven: recuerda dónde están.
concentration-tip-most = Cuando no quedan cartas, gana quien tenga más parejas.

concentration-card-at = la { $position } ({ $picture })
concentration-shown-face-up = Boca arriba: { $cards }.
concentration-shown-face-down = Boca abajo: { $positions }.
concentration-run = { $first } a { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score } ({ $pairs }).
    }

concentration-matched = { $who ->
     [you] Hiciste pareja de { $pairs }
    *[other] { $who } hizo pareja de { $pairs }
    }
concentration-told-matched = { concentration-matched }.
concentration-told-flipped = { $count ->
     [0] { $who ->
         [you] Volteaste { $card }.
        *[other] { $who } volteó { $card }.
        }
    *[other] { $who ->
         [you] { concentration-matched }, y luego volteaste { $card }.
        *[other] { concentration-matched }, y luego volteó { $card }.
        }
    }
concentration-told-missed = { $count ->
     [0] { $who ->
         [you] Fallaste con { $cards }.
        *[other] { $who } falló con { $cards }.
        }
    *[other] { $who ->
         [you] { concentration-matched }, y luego fallaste con { $cards }.
        *[other] { concentration-matched }, y luego falló con { $cards }.
        }
    }

concentration-outcome = { $who ->
     [you] Te llevaste
    *[other] { $who } se llevó
    } la última pareja: { $picture }.
concentration-ending-found = { $who ->
     [you] Tus parejas: { $pairs }.
    *[other] Parejas de { $who }: { $pairs }.
    }

concentration-hint = Voltea la carta { $position }.
concentration-why-known = Ya viste { $picture } en la { $first } y en la { $second }.
concentration-why-new = No conoces ninguna pareja, así que prueba una carta nueva. Sin ver: { $count }.
concentration-why-old = Sí, una ya vista: una nueva ayudaría más a tu rival que a ti.

concentration-preset-quick = Rápida: { $pairs } parejas
