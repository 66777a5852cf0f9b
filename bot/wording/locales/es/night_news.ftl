night-button-start-now = Empezar ya
night-button-standings = Clasificación

night-time-shared = Cada persona tiene una parte igual de ese tiempo, y después { $seconds } segundos por jugada.
night-unrated = Esta partida es demasiado corta para contar para el Elo. Sí da puntos para la noche.
news-played-out = Se acabó el tiempo, así que la IA terminó la partida por todo el mundo.
night-table-points = **Puntos para la noche:** { $points }
night-sitting-out = Sin jugar hasta pulsar **{ button-join }** en la clasificación: { $names }
night-judges = Sin opción de ganar esta noche, por haberla arbitrado: { $names }
night-win-withheld = Alguien no pudo seguir jugando o dejó el servidor. Quien modera solo gana con más puntos de los que esa persona habría podido alcanzar.
night-walkover = { $name } se quedó, y recibe los puntos de las rondas que no se jugaron.

night-nobody-wins = Nadie gana esta noche de cartas.
night-not-started = Nadie pulsó **{ button-start }**, así que esta noche de cartas se cerró.
night-no-channel = Esta noche de cartas se canceló porque se eliminó su canal.
night-too-few-able = Esta noche de cartas no empezó: demasiadas personas estaban en otra, o no podían escribir en los hilos de aquí.
night-moved = La noche de cartas pasa al { $time }.

night-start-question = Esta noche de cartas está prevista para el { $time }, así que puede faltar gente. ¿Empezar ya?
night-left-for-good = Saliste, y conservas tus puntos.
night-left-table = Dejaste esta partida y no sumas nada en esta ronda. Tendrás asiento en la próxima, salvo que pulses **{ button-leave }** en la clasificación.
night-left-last-table = Dejaste esta partida y no sumas nada en esta ronda. Es la última, y conservas tus puntos anteriores.

nights-heading = Noches de cartas
night-under-way = En curso

refusal-night-own-game = Nadie arbitra su propia partida. Eso le toca a alguien de la moderación que no juegue en esta noche.
refusal-night-break-needed = Alguien que está sin jugar aún puede pulsar **{ button-join }**, así que quien juega no puede saltar este descanso.
refusal-night-elsewhere = Estás jugando en otra noche de cartas. Pulsa **{ button-leave }** allí primero, o espera a que termine: { $url }
refusal-night-cannot-write = Las mesas están en hilos, y aquí te falta el permiso { permission-send_messages_in_threads }. La moderación puede dártelo.
refusal-night-too-few-able = Hacen falta dos personas que puedan jugar ahora. Algunas están en otra noche de cartas, o no pueden escribir en los hilos de aquí.

refusal-removed-from-game = Te sacaron de esta partida y no puedes volver a ella. Con `/play` abres tu propia mesa.
refusal-started-by-invitation = Esta partida era por invitación y ya empezó. Con `/play` abres tu propia mesa.
moderation-removed-from-game = <@{ $user }> queda fuera de esta partida, y para una revancha necesita una invitación de quien lleva la mesa.
