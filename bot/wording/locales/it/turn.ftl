table-running = Gioco automatico.
table-how-to-stop = Puoi premere **{ button-stop }**.
table-wait = Un attimo.

table-new-hand = Comincia la mano { $number }.
table-forced = La tua unica mossa si giocherà da sola, al tuo solito ritmo.
table-tip = **Consiglio:** { $tip }
ending-of-hand = **Mano { $number }:** { $outcome }

button-more = Altro
button-own-panel = Il mio pannello
button-details = Dettagli
button-last-hand = Mano precedente
button-stop = Ferma
button-stop-tips = Basta consigli
reply-tips-off = Consigli disattivati. Puoi riattivarli in `/profile`.
reply-not-running = Non stai giocando in automatico, e gli altri si fermano da sé.
reply-no-last-hand = Siamo ancora alla prima mano.

cards-of-suit = { $ranks } di { suit }
