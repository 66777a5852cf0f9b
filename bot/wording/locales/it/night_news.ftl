night-button-start-now = Inizia ora
night-button-standings = Classifica

night-time-shared = Ognuno ha una parte uguale di questo tempo, e poi { $seconds } secondi a mossa.
night-unrated = Questa partita è troppo breve per contare per il rating. Dà comunque punti per la serata.
news-played-out = Il tempo è scaduto, quindi l'IA ha finito la partita per tutti.
night-table-points = **Punti per la serata:** { $points }
night-sitting-out = In pausa fino a un tocco su **{ button-join }** nella classifica: { $names }
night-judges = Fuori gara per aver arbitrato questa serata: { $names }
night-win-withheld = Qualcuno non ha potuto giocare o ha lasciato il server. Chi modera vince solo con più punti di quanti quella persona avrebbe potuto raggiungere.
night-walkover = { $name } è ancora qui, e riceve i punti dei round non giocati.

night-nobody-wins = Nessuno vince questa serata.
night-not-started = Nessuno ha premuto **{ button-start }**, quindi questa serata è chiusa.
night-no-channel = Questa serata è annullata, perché il suo canale è stato eliminato.
night-too-few-able = Questa serata non è iniziata: troppe persone erano in un'altra serata, o non potevano scrivere nei thread qui.
night-moved = La serata di carte è spostata: { $time }.

night-start-question = Questa serata è fissata per { $time }, quindi potrebbe mancare qualcuno. Iniziare ora?
night-left-for-good = Sei fuori, ma tieni i tuoi punti.
night-left-table = Hai lasciato questa partita e in questo round non fai punti. Avrai un posto nel prossimo, a meno che tu non prema **{ button-leave }** nella classifica.
night-left-last-table = Hai lasciato questa partita e in questo round non fai punti. È l'ultimo, e tieni i punti che avevi.

nights-heading = Serate di carte
night-under-way = In corso

refusal-night-own-game = Nessuno arbitra la propria partita. Può farlo solo un moderatore che non gioca in questa serata.
refusal-night-break-needed = Chi è in pausa può ancora premere **{ button-join }**, quindi chi gioca non può saltare questa pausa.
refusal-night-elsewhere = Stai giocando in un'altra serata. Prima premi **{ button-leave }** lì, o aspetta che finisca: { $url }
refusal-night-cannot-write = I tavoli sono nei thread, e qui ti manca il permesso { permission-send_messages_in_threads }. Un moderatore può dartelo.
refusal-night-too-few-able = Servono due persone che possano giocare ora. Alcune sono in un'altra serata, o non possono scrivere nei thread qui.

refusal-removed-from-game = Ti hanno tolto il posto in questa partita, e non puoi rientrare. Con `/play` apri un tavolo tuo.
refusal-started-by-invitation = Questa partita era su invito, ed è già iniziata. Con `/play` apri un tavolo tuo.
moderation-removed-from-game = <@{ $user }> è fuori da questa partita per sempre, e per una rivincita serve l'invito dell'host.
