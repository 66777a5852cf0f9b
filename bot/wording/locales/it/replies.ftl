reply-not-saved = Non ho potuto salvare, quindi non è cambiato nulla. Riprova tra un attimo.
reply-went-wrong = Qualcosa è andato storto da parte mia. La tua partita è al sicuro: riprova.

reply-opened-in = Il tuo tavolo è pronto in <#{ $channel }>.
reply-no-thread = Non ho potuto creare un thread, quindi il tuo tavolo è in questo canale.
reply-thread-name = { $game } con { $host }
reply-thread-plain-name = Tavolo da gioco
reply-invited = Ho invitato <@{ $user }>, e il suo posto è riservato.
reply-started = Si gioca!

reply-seat-taken = Il posto è tuo.
reply-seat-given = Quel posto resta per sempre all'IA.
reply-left-table = Hai lasciato il tavolo.
reply-left-game = Hai lasciato la partita. Al tuo posto c'è un'IA.
reply-ended = Il tavolo è chiuso.
reply-resumed = La partita riprende.

reply-table-moved = Il tavolo è in fondo alla chat.
reply-hand-is-above = La tua mano è più su, in questo DM. Si apre anche con **{ button-my-hand }**, sul tavolo.
reply-dms-closed = Non posso scriverti in DM, quindi ecco qui la tua mano. Puoi riaprirla con **{ button-my-hand }**.
reply-dms-closed-aloud = <@{ $user }>, non posso scriverti in DM. Premi **{ button-my-hand }** in <#{ $channel }> per vedere la tua mano di { $game }.
reply-no-files = Per inviarlo qui mi serve il permesso Allegare file. I moderatori possono darmelo.
reply-silence = { $why ->
     [not_installed] La partita continua in silenzio: questo bot è stato installato senza il modulo vocale.
     [host_not_in_voice] La partita continua in silenzio: l'host non è in un canale vocale.
     [no_permission] La partita continua in silenzio: mi servono i permessi Collegarsi e Parlare nel canale vocale dell'host.
     [busy] La partita continua in silenzio: un altro tavolo sta usando l'unica connessione vocale del server.
    *[failed] La partita continua in silenzio: non riesco a collegarmi al canale vocale.
    }

reply-erased = Fatto: ho cancellato tutto ciò che ti riguarda. Se giochi ancora, riparti da zero.
reply-kept = Non ho cancellato nulla.
reply-former-player = Senza nome
