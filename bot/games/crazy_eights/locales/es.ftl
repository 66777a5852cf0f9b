crazy-eights-blurb = Sigue el palo o el valor y quédate sin cartas antes que nadie. El ocho es comodín.
crazy-eights-rated = Cuentan las partidas a 500 o más.
crazy-eights-score = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
crazy-eights-card-count = { $cards ->
     [one] { $cards } carta
    *[other] { $cards } cartas
    }
crazy-eights-aim = Meta: { crazy-eights-score }

crazy-eights-rules-play =
    Quédate sin cartas antes que nadie.
    - En tu turno, juega una carta del mismo **palo** o **valor** que la última.
    - Un **ocho** va sobre cualquier carta, y tú pides el palo que sigue.
    - { $one ->
     [yes] ¿No puedes o no quieres jugar? Roba una carta, y luego juega o pasa.
    *[no] ¿No puedes jugar? Roba hasta que puedas. También puedes robar si quieres.
    }
crazy-eights-rules-stock = - Cuando se acaba el mazo, debes jugar si puedes, y pasar si no.
crazy-eights-rules-reshuffle = - Cuando se acaba el mazo, se barajan las cartas jugadas para formar otro.
crazy-eights-rules-twos = - Tras un **dos**, quien sigue roba dos cartas.
crazy-eights-rules-jacks = - Tras una **jota**, quien sigue pierde el turno.
crazy-eights-rules-kings = - Un **rey** invierte el sentido del juego.
crazy-eights-rules-stack = - Tras un **dos**, quien sigue responde con otro dos y pasa el total, o lo roba todo y luego juega su turno.
crazy-eights-rules-sevens = - Tras un **siete**, cambias tus cartas con quien elijas.
crazy-eights-rules-last = - Con dos cartas, pulsa **{ crazy-eights-button-last }** antes de jugar una. Si se te olvida, robas dos.
crazy-eights-rules-scoring = - Quien se queda sin cartas cierra, y suma las de las otras manos: el ocho, 50; rey, reina o jota, 10; el as, 1; las demás, su número.
crazy-eights-rules-blocked = - Si nadie puede jugar, la mano más baja suma su diferencia con cada una de las otras.
crazy-eights-rules-end = Se reparten manos hasta que alguien tenga { crazy-eights-score }.

crazy-eights-option-winning_score = Puntos para ganar
    .help = Con cuántos puntos se gana
crazy-eights-option-twos_draw = El dos hace robar
    .help = Tras un dos, quien sigue roba dos cartas
crazy-eights-option-jacks_skip = La jota salta
    .help = Tras una jota, quien sigue pierde el turno
crazy-eights-option-kings_reverse = El rey invierte
    .help = Un rey invierte el sentido del juego
crazy-eights-option-draw_one = Robar solo una
    .help = Roba solo una por turno, y luego juega o pasa
crazy-eights-option-twos_stack = Los doses se suman
    .help = Responde a un dos con otro, o róbalo todo
crazy-eights-option-sevens_swap = El siete cambia
    .help = Tras un siete, cambia tus cartas con alguien
crazy-eights-option-last_card = Última carta
    .help = Avisa de tu última carta, o roba dos
crazy-eights-option-reshuffle = Volver a barajar
    .help = Lo jugado forma otro mazo. Siempre con 7 u 8

crazy-eights-button-draw = Robar
crazy-eights-button-draw-until-playable = Robar hasta poder
crazy-eights-button-pass = Pasar
crazy-eights-button-last = ¡Última carta!
crazy-eights-button-draw-stack = Robar { $cards }
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Ninguna sirve
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (tienes { $count })

crazy-eights-prompt-call = Pide el palo que sigue.
crazy-eights-prompt-play = Juega una carta.
crazy-eights-prompt-draw = Ninguna sirve: roba.
crazy-eights-prompt-pass = Ninguna sirve: pasa.
crazy-eights-prompt-drew = { $fits ->
     [yes] Robaste { $card }. ¡Sirve!
    *[no] Robaste { $card }. No sirve.
    }
crazy-eights-prompt-last = Avisa y luego juega.
crazy-eights-prompt-said-last = ¡Avisaste! Ahora juega.
crazy-eights-prompt-stack = { $fits ->
     [yes] Juega un dos o roba { $cards }.
    *[no] No tienes un dos: roba { $cards }.
    }
crazy-eights-prompt-swap = ¿Con quién cambias?
crazy-eights-prompt-wild = Tu ocho es comodín.
crazy-eights-prompt-only-two = Solo un dos pasa el castigo.
crazy-eights-prompt-giving = Entregas { crazy-eights-card-count }.
crazy-eights-prompt-wanted = Necesitas { $wanted }.

crazy-eights-tip-match = Sigue el palo o el valor de la última carta. Un ocho va sobre cualquiera.
crazy-eights-tip-draw = { $one ->
     [yes] Puedes robar una carta por turno. Luego juegas o pasas.
    *[no] Robar no termina tu turno: sigue hasta que juegues una carta.
    }
crazy-eights-tip-call = Tras un ocho, tú eliges el palo. Pide uno que tengas.
crazy-eights-tip-called = Tras un ocho cuenta el palo que se pidió, no el del ocho.
crazy-eights-tip-twos = Tras un dos, quien sigue roba dos cartas.
crazy-eights-tip-jacks = Tras una jota, quien sigue pierde el turno.
crazy-eights-tip-kings = Un rey invierte el sentido del juego.
crazy-eights-tip-stack = Los doses se suman. Responde con un dos, o róbalo todo y luego juega tu turno.
crazy-eights-tip-sevens = Quien juega un siete cambia sus cartas con alguien. Conviene elegir a quien tenga pocas.
crazy-eights-tip-last = Con dos cartas, pulsa **{ crazy-eights-button-last }** antes de jugar, o robarás dos.
crazy-eights-tip-reshuffle = Cuando se acaba el mazo, se barajan las cartas jugadas para formar otro.
crazy-eights-tip-scoring = Quien se queda sin cartas suma las del resto. ¡Un ocho vale 50!

crazy-eights-shown-pile = En el montón: { $card }.
crazy-eights-shown-called = En el montón: { $card }. Se pidió { $suit }.
crazy-eights-shown-hand = Tu mano: { $cards }.
crazy-eights-shown-under = Debajo: { $cards }.
crazy-eights-shown-stack = Los doses suman { crazy-eights-card-count }.
crazy-eights-shown-next = { $who ->
     [you] Después vas tú.
    *[other] Después va { $who }.
    }
crazy-eights-shown-nearly-out = { $whom } solo tiene { crazy-eights-card-count }.
crazy-eights-shown-stock = { $reversed ->
     [yes] El mazo tiene { crazy-eights-card-count }. Se juega en sentido inverso.
    *[no] El mazo tiene { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: última carta, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = La primera carta es { $card }.
crazy-eights-told-reversed = El juego cambió de sentido.
crazy-eights-told-stacked = Hay que robar { crazy-eights-card-count }.
crazy-eights-told-reshuffled = Las cartas jugadas se barajaron en un mazo nuevo.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-deed-played = { $who ->
     [you] jugaste { $card }
    *[other] jugó { $card }
    }
crazy-eights-deed-called = { $who ->
     [you] pediste { $suit }
    *[other] pidió { $suit }
    }
crazy-eights-drew = { $penalty ->
     [yes] { $who ->
         [you] tuviste que robar
        *[other] tuvo que robar
        }
    *[no] { $who ->
         [you] robaste
        *[other] robó
        }
    }
crazy-eights-deed-drew = { crazy-eights-drew } { $cards }
crazy-eights-deed-drew-counted = { crazy-eights-drew } { crazy-eights-card-count }
crazy-eights-deed-passed = { $who ->
     [you] pasaste
    *[other] pasó
    }
crazy-eights-deed-skipped = { $who ->
     [you] perdiste el turno
    *[other] perdió el turno
    }
crazy-eights-deed-said-last = { $who ->
     [you] avisaste
    *[other] avisó
    } de la última carta
crazy-eights-deed-forgot = { $who ->
     [you] olvidaste
    *[other] olvidó
    } avisar
crazy-eights-deed-swapped = { $who ->
     [you] cambiaste
    *[other] cambió
    } de cartas { $whom ->
     [you] contigo
    *[other] con { $whom }
    } ({ $cards } por { $count })

crazy-eights-outcome = { $who ->
     [you] Cerraste con { $card } y sumaste { crazy-eights-score }.
    *[other] { $who } cerró con { $card } y sumó { crazy-eights-score }.
    }
crazy-eights-outcome-blocked = Nadie podía jugar. { $seats ->
     [1] { $you ->
         [yes] { $group } tenías la mano más baja y sumaste
        *[no] { $group } tenía la mano más baja y sumó
        }
    *[other] { $group } tenían la mano más baja y sumaron
    } { crazy-eights-score }.
crazy-eights-outcome-no-score = Nadie podía jugar, y nadie sumó puntos.
crazy-eights-ending-held = { $who ->
     [you] Te quedaste
    *[other] { $who } se quedó
    } con { $cards }.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = Juega { $card }.
crazy-eights-hint-call = Pide { $suit }.
crazy-eights-hint-draw = Roba.
crazy-eights-hint-pass = Pasa.
crazy-eights-hint-swap = Cambia con { whom }.
crazy-eights-hint-last = Avisa de tu última carta.
crazy-eights-why-nothing-fits = Ninguna de tus cartas sirve.
crazy-eights-why-goes-out = ¡Es tu última carta!
crazy-eights-why-only-fit = No sirve ninguna otra.
crazy-eights-why-saves-eight = Así guardas tu ocho para un apuro.
crazy-eights-why-best-odds = Por poco, pero es la mejor apuesta.
crazy-eights-why-sheds-card = Tienes una carta que sirve, y cada carta de más es otra que soltar.
crazy-eights-why-more-suits = Con las cartas que te quedan podrás seguir más palos.
crazy-eights-why-plays-out = Según cómo puedan estar las cartas ocultas, de media da bastantes más puntos.
crazy-eights-why-hits-next = Frena a { whom }, que tiene { crazy-eights-card-count }.
crazy-eights-why-next-lacks = { $who ->
     [you] Sigues tú, y la última vez no tenías { $suit }.
    *[other] Sigue { $who }, y la última vez no tenía { $suit }.
    }
crazy-eights-why-sheds = Vale { crazy-eights-score }, y { $whom ->
     [you] solo tienes
    *[other] { $whom } solo tiene
    } { crazy-eights-card-count }.
crazy-eights-why-keeps = Aún tendrás { crazy-eights-card-count } de { $suit } para seguir.
crazy-eights-why-scarce = { $count ->
     [0] Al resto le costará jugar { $suit }: ya no falta ninguna por ver.
    *[other] Al resto le costará jugar { $suit }: { $count } sin ver.
    }
crazy-eights-why-calls-last = Si juegas sin avisar, robas dos cartas.
crazy-eights-why-takes-stack = No tienes un dos, así que debes robar { crazy-eights-card-count }.
crazy-eights-why-passes-stack = Así le pasas el castigo a { whom }: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Recibes solo { crazy-eights-card-count } de { whom }. Nadie más tiene menos.
crazy-eights-why-keeps-hand = Con un siete recibirías más cartas de las que das.

crazy-eights-preset-party = Fiesta
    .help = Una mano con todas las reglas
crazy-eights-preset-quick = Rápida: a { $winning_score }
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Reglas caseras clásicas
