table-running = En automático.
table-how-to-stop = Puedes pulsar **{ button-stop }**.
table-wait = Un momento.

table-new-hand = Se repartió la mano { $number }.
table-forced = Tu única jugada se hará sola, a tu ritmo de siempre.
table-tip = **Consejo:** { $tip }
ending-of-hand = **Mano { $number }:** { $outcome }

button-more = Más
button-own-panel = Mi propio panel
button-details = Detalles
button-last-hand = Mano anterior
button-stop = Parar
button-stop-tips = Quitar consejos
reply-tips-off = Consejos desactivados. Puedes reactivarlos en `/profile`.
reply-not-running = No estás en automático, y solo puedes parar tu lado.
reply-no-last-hand = Esta todavía es la primera mano.

cards-of-suit = { $ranks } de { suit }
