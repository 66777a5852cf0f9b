table-running = Ça joue tout seul.
table-how-to-stop = Tu peux **{ button-stop }**.
table-wait = Un instant.

table-new-hand = La manche { $number } commence.
table-forced = Ton seul coup possible se jouera automatiquement, à ton rythme.
table-tip = **Astuce :** { $tip }
ending-of-hand = **Manche { $number } :** { $outcome }

button-more = Plus
button-own-panel = Mon panneau
button-details = Détails
button-last-hand = Manche précédente
button-stop = Arrêter
button-stop-tips = Masquer les astuces
reply-tips-off = Astuces coupées. Tu peux les réactiver dans `/profile`.
reply-not-running = Ton jeu n'est pas en auto, et les autres arrêtent le leur de leur côté.
reply-no-last-hand = On en est encore à la première manche.

cards-of-suit = { $ranks } de { suit }
