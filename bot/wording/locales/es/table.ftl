table-hand-number = Mano { $number }
table-turn = { $who ->
     [you] Te toca.
    *[other] Le toca a { $who }.
    }
table-where-cards-are = Pulsa **{ button-my-hand }** para ver tus cartas y jugar.
table-covered = **Una IA juega por ti.** Pulsa **{ button-come-back }** para seguir tú.
table-no-pictures = Jugamos con texto porque aquí me falta el permiso Adjuntar archivos.
table-sealed = Sello de la baraja: { $fingerprint }
table-hint = **Pista:** { $advice }
table-not-seated = Ya no estás en esta mesa.

news-declined = { $name } no puede venir.
news-invitation-expired = La invitación a { $name } caducó.
news-left = { $name } se fue.
news-took-seat = { $name } ocupó un asiento.
news-replaced = Una IA se queda con el asiento de { $name }.
news-removed = La moderación sacó a { $name } de esta mesa.
news-gave-way = Nadie jugaba aquí, así que esta mesa dejó lugar a otra.
news-resumed = { $name } reanudó la partida.
news-ended = { $name } cerró esta mesa.
news-abandoned = Todo el mundo se fue, así que la mesa se cierra.
news-expired = Nadie volvió, así que la mesa se cierra.
news-idle = Nadie juega, así que la partida queda en pausa.
news-channel-gone = El canal de la mesa ya no existe, así que la recogí.
news-thread-locked = El hilo de la mesa está bloqueado, así que la recogí.
news-no-access = Perdí allí el permiso Ver canal o Enviar mensajes, así que recogí la mesa.
news-time-up = Se acabó el tiempo: vale el marcador tal como está.
news-called-off = Esta partida se canceló.
news-bot-removed = Me quitaron del servidor, así que recogí la mesa.

reminder-notice = { $player }, te toca en { $game }.
reminder-ai-steps-in = { $player }, sigue siendo tu turno en { $game }. Una IA jugará por ti { $when }.
reminder-put-away = { $player }, sigue siendo tu turno en { $game }. La partida quedará en pausa { $when }.
reminder-where = La mesa está en { $channel }.
reminder-covered = { $player }, una IA está jugando por ti en { $game }.

question-which-seat = ¿Qué asiento quieres ocupar?
question-which-absentee = ¿Con qué asiento se queda la IA para siempre?
question-which-game = ¿Qué partida quieres reanudar aquí?
    .answer = { $game }, mano { $number }

ending-next-deal = Enseguida se reparte la siguiente mano.
ending-winner = { $who ->
     [you] ¡Ganaste!
    *[other] ¡Gana { $who }!
    }
ending-team-wins = ¡{ $names } ganan!
ending-shared-win = ¡{ $names } comparten la victoria!
ending-draw = ¡Empate!
ending-score = { $names }: { $score }
ending-remark = { $name }: «{ $remark }»
ending-how-to-resume = Quienes jugaban tienen { $days } días para seguir, con **{ button-resume }** o `/resume`.

series = { $count ->
     [one] **Serie, tras { $count } partida:** { $scores }
    *[other] **Serie, tras { $count } partidas:** { $scores }
    }
series-score = { Who } { $wins }
series-which-game = ¿A qué jugamos ahora? Invitaré al resto, y la serie continúa.
series-pick-game = Elige un juego
series-no-other-game = Ningún otro juego admite a tanta gente. **{ button-rematch }** repite este.
