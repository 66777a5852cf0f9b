table-hand-number = Mano { $number }
table-turn = Tocca a { $who ->
     [you] te
    *[other] { $who }
    }.
table-where-cards-are = Premi **{ button-my-hand }** per vederle e giocare.
table-covered = **Un'IA sta giocando per te.** Premi **{ button-come-back }** per riprendere il posto.
table-no-pictures = Si gioca con il solo testo, perché qui mi manca il permesso Allegare file.
table-sealed = Sigillo del mazzo: { $fingerprint }
table-hint = **Aiuto:** { $advice }
table-not-seated = Non sei più a questo tavolo.

news-declined = { $name } non può venire.
news-invitation-expired = L'invito per { $name } è scaduto.
news-left = { $name } ha lasciato il tavolo.
news-took-seat = { $name } ha preso un posto.
news-replaced = Il posto di { $name } passa per sempre a un'IA.
news-removed = La moderazione ha rimosso { $name } da questo tavolo.
news-gave-way = Qui non giocava nessuno, così il tavolo ha fatto spazio a un altro.
news-resumed = { $name } ha ripreso la partita.
news-ended = { $name } ha chiuso questo tavolo.
news-abandoned = Non c'è più nessuno: il tavolo è chiuso.
news-expired = Non è tornato nessuno: il tavolo è chiuso.
news-idle = Non gioca nessuno: la partita è in pausa.
news-channel-gone = Il canale del tavolo non c'è più, così ho tolto il tavolo.
news-thread-locked = Il thread del tavolo è bloccato, così ho tolto il tavolo.
news-no-access = Lì ho perso il permesso Visualizzare il canale o Inviare messaggi, così ho tolto il tavolo.
news-time-up = Tempo scaduto: vale il punteggio attuale.
news-called-off = Questa partita è stata annullata.
news-bot-removed = Mi hanno rimosso dal server, così ho tolto il tavolo.

reminder-notice = { $player }, tocca a te in { $game }.
reminder-ai-steps-in = { $player }, tocca ancora a te in { $game }. Un'IA subentra { $when }.
reminder-put-away = { $player }, tocca ancora a te in { $game }. La partita va in pausa { $when }.
reminder-where = Il tavolo è in { $channel }.
reminder-covered = { $player }, un'IA sta giocando per te a { $game }.

question-which-seat = Di chi vuoi prendere il posto?
question-which-absentee = Quale posto deve restare per sempre all'IA?
question-which-game = Quale partita vuoi riprendere qui?
    .answer = { $game }, mano { $number }

ending-next-deal = Tra un attimo arriva la prossima mano.
ending-winner = { Who-ha } vinto!
ending-team-wins = { $with_you ->
     [yes] { $names } avete vinto!
    *[no] { $names } hanno vinto!
    }
ending-shared-win = { $with_you ->
     [yes] { $names } vincete a pari merito!
    *[no] { $names } vincono a pari merito!
    }
ending-draw = Pareggio!
ending-score = { $names }: { $score }
ending-remark = { $name }: «{ $remark }»
ending-how-to-resume = Chi giocava ha { $days } giorni per continuarla, con **{ button-resume }** o `/resume`.

series = { $count ->
     [one] **Bilancio dopo { $count } partita:** { $scores }
    *[other] **Bilancio dopo { $count } partite:** { $scores }
    }
series-score = { Who } { $wins }
series-which-game = A cosa giochiamo adesso? Gli altri riceveranno un invito, e il bilancio resta.
series-pick-game = Scegli un gioco
series-no-other-game = Nessun altro gioco ha posto per tutti. Con **{ button-rematch }** si rigioca a questo.
