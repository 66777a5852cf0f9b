table-running = No automático.
table-how-to-stop = Você pode **{ button-stop }**.
table-wait = Um instante.

table-new-hand = Começou a mão { $number }.
table-forced = Sua única jogada vai sair sozinha, no seu ritmo de sempre.
table-tip = **Macete:** { $tip }
ending-of-hand = **Mão { $number }:** { $outcome }

button-more = Mais
button-own-panel = Meu painel
button-details = Detalhes
button-last-hand = Mão anterior
button-stop = Parar
button-stop-tips = Chega de macetes
reply-tips-off = Macetes desativados. Dá para reativar em `/profile`.
reply-not-running = Seu lado não está no automático, e só dá para parar o seu.
reply-no-last-hand = Esta ainda é a primeira mão.

cards-of-suit = { $ranks } de { suit }
