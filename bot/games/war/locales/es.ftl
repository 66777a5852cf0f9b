war-blurb = La carta más alta se lleva las dos, y un empate es guerra. Pura suerte, puro drama.
war-score = { $count ->
     [one] { $count } carta
    *[other] { $count } cartas
    }
war-aim = Gana las 52 cartas
war-rules =
    Cada lado tiene media baraja, boca abajo. Gana quien se lleve las 52 cartas.
    - Pulsa **{ war-button-flip }** para sacar tu carta de arriba. La más alta se lleva las dos. El as es la mayor, y el palo no importa.
    - Un empate es una **guerra**: cada lado pone { war-score } boca abajo y voltea una más. La más alta se lo lleva todo, y otro empate es otra guerra.
    - ¿Te faltan cartas en una guerra? Tu última carta pelea por ti.
    Una partida son cientos de batallas. **{ war-button-run-to-war }** voltea por ti hasta un empate, y **{ war-button-run-to-end }**, hasta que alguien gane. Solo mueven tu lado, y **{ button-stop }** los detiene.

war-option-face_down = Cartas boca abajo
    .help = Cuántas se ponen boca abajo en una guerra

war-button-flip = Voltear
war-button-run-to-war = Hasta la guerra
war-button-run-to-end = Hasta el final
war-prompt-flip = Déjalo correr o voltea.
war-prompt-fight = ¡Voltea y a la guerra!
war-prompt-length = Hasta el final son 1 o 2 minutos.
war-running-to-war = { $who ->
     [you] Vas
    *[other] { $who } va
    } en automático hasta la próxima guerra.
war-running-to-end = { $who ->
     [you] Vas
    *[other] { $who } va
    } en automático hasta el final.

war-tip-flip = Cada lado voltea una carta, y la más alta se lleva las dos. El as es la mayor.
war-tip-war = Un empate es guerra: cada lado pone { war-score } boca abajo, y la siguiente decide todo.
war-tip-run = Una partida son cientos de batallas. **{ war-button-run-to-end }** voltea por ti.

war-kind = { $wars ->
     [1] guerra
     [2] guerra doble
     [3] guerra triple
    *[other] guerra de { $wars } empates
    }
war-shown-battle = { $wars ->
     [0] Batalla { $number }.
    *[other] Batalla { $number }: { war-kind }.
    }
war-shown-laid = { $who ->
     [you] Sacaste
    *[other] { $who } sacó
    } { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
    *[other] { $card } sobre { $down } boca abajo
    }
war-shown-flips = { $earlier }, luego { $flip }
war-shown-taken = { $who ->
     [you] Te llevaste
    *[other] { $who } se llevó
    } { war-score }.
war-shown-seat = { Who }: { war-score }.

war-told-flipped = { $down ->
     [0] { $who ->
         [you] Sacaste { $card }.
        *[other] { $who } sacó { $card }.
        }
    *[other] { $who ->
         [you] Pusiste { $down } boca abajo y sacaste { $card }.
        *[other] { $who } puso { $down } boca abajo y sacó { $card }.
        }
    }
war-told-tied = { $wars ->
     [1] ¡Guerra!
     [2] ¡Guerra doble!
     [3] ¡Guerra triple!
    *[other] ¡Guerra de { $wars } empates!
    }
war-told-won = { $wars ->
     [0] { $who ->
         [you] Ganaste con { $high } contra { $low } y te llevaste { $count } cartas.
        *[other] { $who } ganó con { $high } contra { $low } y se llevó { $count } cartas.
        }
    *[other] { $who ->
         [you] Ganaste la { war-kind } con { $high } contra { $low } y te llevaste { $count } cartas.
        *[other] { $who } ganó la { war-kind } con { $high } contra { $low } y se llevó { $count } cartas.
        }
    }

war-length = { $battles ->
     [one] { $battles } batalla
    *[other] { $battles } batallas
    } y { $wars ->
     [one] { $wars } guerra
    *[other] { $wars } guerras
    }
war-outcome = { $who ->
     [you] Te llevaste
    *[other] { $who } se llevó
    } todas las cartas, tras { war-length }.
war-outcome-tie = Ambos lados se quedaron sin cartas en un empate, tras { war-length }.
war-ending-last-battle = Así fue la última batalla. { $laid }
war-ending-peak = { $who ->
     [you] Llegaste
    *[other] { $who } llegó
    } a tener { war-score }.
