### Gin Rummy in Spanish, model-translated. Terms: meld combinación, set trío, run escalera,
### deadwood puntos sueltos, knock cerrar, lay off acomodar, undercut contragolpe, discard
### descartar, upcard carta visible.

gin-rummy-blurb = Roba y descarta para ligar tríos y escaleras, y cierra. Para dos.
gin-rummy-rated = Cuentan las partidas a 100 o más.
gin-rummy-score = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
gin-rummy-aim = Meta: { gin-rummy-score }
gin-rummy-rules =
    Forma **combinaciones**: tres o cuatro cartas de un valor, o una escalera de tres o más de un palo. Se ordenan solas.
    - Las demás son cartas **sueltas**. El as es bajo y vale 1, las figuras 10 y el resto su número.
    - En tu turno, **roba** del mazo o **toma** el último descarte. Luego descarta otra carta. Con la primera carta visible solo puedes tomarla o pasar.
    - { $oklahoma ->
         [yes] Puedes pulsar **{ gin-rummy-button-knock }** para acabar la mano si, tras descartar, tus sueltas no suman más que la primera carta visible.
        *[no] Puedes pulsar **{ gin-rummy-button-knock }** para acabar la mano si, tras descartar, tus sueltas suman 10 o menos.
    }
    - Tu rival **acomoda** lo que encaje en tus combinaciones, y tú sumas la diferencia de sueltas. Si tiene igual o menos, hay **contragolpe**: suma la diferencia y 25.
    - Sin sueltas haces **gin**: sumas 25 y todas las suyas, y no se acomoda nada.
    - Si quedan dos cartas en el mazo y nadie cerró, nadie suma.
    Se juegan manos hasta que alguien llegue a { gin-rummy-score }.

gin-rummy-option-winning_score = Puntos para ganar
    .help = Con cuántos puntos se gana
gin-rummy-option-oklahoma = Oklahoma
    .help = La primera carta visible fija el límite de cierre

gin-rummy-button-draw = Robar
gin-rummy-button-take = Tomar { $card }
gin-rummy-button-pass = Pasar
gin-rummy-button-knock = Cerrar
gin-rummy-button-gin = Gin
gin-rummy-button-back = Volver
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Toma la carta o pasa.
gin-rummy-prompt-draw = Roba o toma el descarte.
gin-rummy-prompt-discard = Descarta una carta.
gin-rummy-prompt-knock = Cierra o descarta.
gin-rummy-prompt-gin = ¡Tienes gin!
gin-rummy-prompt-which = Descarta una para cerrar.
gin-rummy-prompt-left = Entre paréntesis, los puntos sueltos que te quedarían.

gin-rummy-tip-melds = Junta tres de un valor, o tres seguidas de un palo. El as es bajo.
gin-rummy-tip-discard = Las cartas sin combinar quedan sueltas y cuentan en tu contra. Suelta las altas.
gin-rummy-tip-limit = Baja tus sueltas a { $limit } y podrás cerrar la mano.
gin-rummy-tip-knock = Cerrar acaba la mano. Sumas si tienes menos puntos sueltos que tu rival.
gin-rummy-tip-stock = Con dos cartas en el mazo, la mano acaba si nadie cierra.

gin-rummy-shown-top = Último descarte: { $card }.
gin-rummy-shown-new = Carta nueva: { $card }.
gin-rummy-shown-melds = Combinaciones: { $cards }.
gin-rummy-shown-laid-off = Acomodadas: { $cards }.
gin-rummy-shown-deadwood = Sueltas, { $deadwood }: { $cards }.
gin-rummy-shown-after = Tras descartar: { $deadwood } como mínimo.
gin-rummy-shown-limit = Límite de cierre: { $limit }.
gin-rummy-shown-stock = Cartas en el mazo: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = La primera carta visible es { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = { $who ->
     [you] robaste
    *[other] robó
    }
gin-rummy-deed-took = { $who ->
     [you] tomaste
    *[other] tomó
    } { $card }
gin-rummy-deed-discarded = { $who ->
     [you] descartaste
    *[other] descartó
    } { $card }
gin-rummy-deed-passed = { $who ->
     [you] pasaste
    *[other] pasó
    }

gin-rummy-outcome-knock = { $who ->
     [you] Cerraste y sumaste
    *[other] { $who } cerró y sumó
    } { gin-rummy-score }: sueltas { $high } − { $low }.
gin-rummy-outcome-gin = ¡Gin! { $who ->
     [you] Sumaste
    *[other] { $who } sumó
    } { gin-rummy-score }: premio 25 + sueltas { $high }.
gin-rummy-outcome-undercut = ¡Contragolpe! { $who ->
     [you] Sumaste
    *[other] { $who } sumó
    } { gin-rummy-score }: premio 25 + sueltas { $high } − { $low }.
gin-rummy-outcome-no-score = Se acabó el mazo y nadie sumó.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Roba del mazo.
gin-rummy-hint-take = Toma el descarte.
gin-rummy-hint-pass = Pasa.
gin-rummy-hint-discard = Descarta { $card }.
gin-rummy-hint-knock = Cierra descartando { $card }.

gin-rummy-why-must-draw = Nadie quiso la carta visible.
gin-rummy-why-melds = Entra en una combinación.
gin-rummy-why-little-help = La carta visible aporta poco a tu mano.
gin-rummy-why-leaves = Así puedes dejar tus sueltas en { $deadwood }.
gin-rummy-why-gin = Haz gin: da 25 más y no admite contragolpe.
gin-rummy-why-waits = Podrías cerrar, pero buscar gin o un contragolpe pinta mejor.
gin-rummy-why-highest = Ninguna de tus sueltas vale más.
gin-rummy-why-keeps = Conservas { $card }, que tiene más formas de combinar.
gin-rummy-why-safer = Conservas { $card }, que es más probable que le sirva a tu rival.
gin-rummy-why-ahead = Es probable que las sueltas de tu rival sumen más que las tuyas.

gin-rummy-preset-quick = Rápida: a { $winning_score }
gin-rummy-preset-single-hand = Una sola mano
