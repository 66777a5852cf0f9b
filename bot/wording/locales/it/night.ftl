command-night = Organizza una serata di carte: round di partite brevi, da 2 a 100 persone, e un podio
    .game = Un solo gioco per tutti i round; se non lo dici, cambia ogni volta
    .rounds = Quanti round; di solito 3
    .starts = Quando: 20:00, ven 20:00, tra 2 ore…; se non lo dici, quando premi Inizia
    .weekly = Ripetila ogni settimana alla stessa ora

night-title = Serata di carte
night-thread-name = Serata di carte · Tavolo { $number }
night-event = Per giocare, premi { button-join } sotto le iscrizioni, in <#{ $channel }>.

night-button-place = La mia posizione
night-button-reminder = Promemoria sì/no
night-button-skip = Salta la pausa
night-button-remove = Rimuovi qualcuno
night-button-call-off = Annulla la serata
night-button-this-week = Solo stavolta
night-button-every-week = Tutte le settimane
night-button-again = Un'altra serata
night-button-open = Vai alla serata

night-many-games = Un gioco diverso a ogni round
night-rounds = { $count } round
night-weekly = Ogni settimana
night-starts-at = Inizio: { $time }, { $soon }. Premi **{ button-join }** per giocare.
night-starts-by-hand = Premi **{ button-join }** per giocare. <@{ $organiser }> premerà **{ button-start }** quando ci saranno tutti.
night-anyone-starts = Se chi organizza non c'è, chiunque partecipi può farla partire { $soon }.
night-organiser = Organizza: <@{ $organiser }>
night-signed-up = { $count ->
     [one] { $count } partecipante
    *[other] { $count } partecipanti
    }
night-more = { $count ->
     [1] un'altra persona
    *[other] altre { $count } persone
    }
night-reminder = La serata di carte inizia { $soon }.

night-round = Round { $number } di { $of }: { $game }
night-setting-up = Preparo i tavoli…
night-your-table = { $people }, ecco il vostro tavolo.
night-time-limit = Il tempo scade { $soon }.
night-break = **Una breve pausa.** Il round { $number } di { $of } inizia { $soon }.
night-points = A ogni tavolo il primo posto vale { $first } punti, l'ultimo { $last }. A pari punti passa avanti chi ha avuto avversari più forti.
night-rank = { $points ->
     [0] { $name } non ha punti.
     [one] { $place }° posto: { $name }, { $points } punto.
    *[other] { $place }° posto: { $name }, { $points } punti.
    }
night-your-place = { $points ->
     [0] Non hai punti.
     [one] Sei in posizione { $place } su { $of }, con { $points } punto.
    *[other] Sei in posizione { $place } su { $of }, con { $points } punti.
    }
night-no-place = Non sei nella classifica di questa serata.

night-won = { $count ->
     [1] { $names } vince la serata!
    *[other] { $names } vincono la serata a pari merito!
    }
night-no-winner = Non ha giocato nessuno, quindi nessuno vince la serata.
night-called-off = Questa serata è annullata.
night-too-few = La serata non è partita: bisogna essere almeno in due.
night-missed = Ero offline quando la serata doveva iniziare, mi dispiace.
night-no-threads = Non ho potuto creare i thread dei tavoli, quindi la serata si ferma qui.
night-next-week = La prossima: { $time }.
night-weekly-stopped = Da qualche settimana non viene nessuno, quindi non si ripeterà.

night-opened = Le iscrizioni sono aperte, e tu sei in lista.
night-opened-for = Le iscrizioni sono aperte, e tu sei in lista. Inizio: { $time }.
night-weekly-in-utc = Si ripete secondo l'ora UTC, perché il server non ha un fuso orario in `/settings`.
night-joined-other = Qui c'è già una serata aperta, e ci sei anche tu: { $url }
night-joined-late = Giochi dal prossimo round.
night-will-remind = { $is_on ->
     [yes] Sei in lista, e ti avviserò una volta prima dell'inizio. **{ night-button-reminder }** toglie l'avviso.
    *[no] Resti in lista, senza promemoria.
    }
night-left = Sei fuori, ma tieni i tuoi punti. Con **{ button-join }** puoi rientrare.
night-remove-whom = Chi devo rimuovere? Uscirà dalla classifica e non potrà rientrare in questa serata.
night-removed = <@{ $user }> è fuori da questa serata.
night-call-off-question = Annullo la serata? Le partite si fermano, e non vince nessuno.

settings-section-nights = Serate
night-settings-zone = Gli orari di `/night` seguono il fuso **{ $zone }**.
night-settings-no-zone = Questo server non ha ancora un fuso orario. Serve a `/night` per un orario come `20:00`.
night-settings-type-zone = Fuso orario
night-zone-hint = Per esempio Roma, New York o UTC+2
night-settings-who = { $is_on ->
     [yes] Solo i moderatori e il ruolo organizzatore, in **{ settings-section-people }**, possono creare una serata.
    *[no] Chiunque può organizzare una serata.
    }
night-settings-holders = { $is_on ->
     [yes] Solo organizzatori: sì
    *[no] Solo organizzatori: no
    }
stats-nights-won = 🏆 Serate vinte: { $count }

refusal-night-over = Quella serata è finita. Con `/night` ne organizzi un'altra.
refusal-night-here = Questo canale ha già una serata a quell'ora: { $url }
refusal-night-needs-threads = Ogni tavolo ha il suo thread, e qui non posso crearne. Prova `/night` in un canale testuale.
refusal-night-rounds = Una serata ha da 1 a { $limit } round.
refusal-nights-by-organisers = In questo server le serate le creano solo organizzatori e moderatori. `/play` apre un tavolo.
refusal-too-many-nights = Questo server ha già { $limit } serate in programma. Prima bisogna finirne o annullarne una.
refusal-too-many-own-nights = Hai già { $limit } serate in programma. Prima annullane una.
refusal-night-organiser-only = Possono farlo solo <@{ $organiser }>, che organizza, e i moderatori.
refusal-night-too-few = Per una serata bisogna essere in due. Aspetta che qualcuno prema **{ button-join }**.
refusal-night-full = La serata è al completo, con { $limit } persone. `/play` apre un tavolo tutto tuo.
refusal-night-last-round = L'ultimo round è iniziato. Alla fine troverai **{ night-button-again }**.
refusal-night-already-in = Partecipi già a questa serata.
refusal-night-not-in = Non partecipi a questa serata. Iscriviti con **{ button-join }**.
refusal-night-removed = La tua iscrizione a questa serata è stata rimossa, quindi non puoi rientrare.
refusal-night-not-them = <@{ $user }> non partecipa a questa serata. Scegli qualcun altro.
refusal-night-remove-self = Se vuoi andartene tu, premi **{ button-leave }**.
refusal-weekly-needs-time = A una serata settimanale serve un orario. Aggiungi `starts`, per esempio `ven 20:00`.
refusal-time-unreadable = Non capisco questo orario. Prova `20:00`, `ven 20:00` o `tra 2 ore`.
refusal-time-which-hour = È ambiguo: mattina o sera? Scrivi l'ora con due cifre, come `08:00` o `20:00`.
refusal-time-which-date = La data è ambigua: può venire prima il giorno o il mese. Scrivi il nome del mese, come in `1 feb 20:00`.
refusal-time-no-hour = C'è il giorno ma manca l'ora. Aggiungila, come in `ven 20:00`.
refusal-time-no-zone = È ambiguo, perché il server non ha un fuso orario. Chi lo gestisce può sceglierlo con `/settings`, in **{ settings-section-nights }**. Intanto prova `tra 2 ore` o `20:00 UTC`.
refusal-time-skipped = Quell'orario non esiste: è quando scatta l'ora legale. Scegline un altro.
refusal-time-twice = È ambiguo: con il ritorno all'ora solare quell'orario capita due volte. Scegline un altro.
refusal-time-past = Quell'orario è già passato. Scegline uno più avanti, o togli `starts` per giocare subito.
refusal-time-too-far = Mancano più di { $days } giorni. Scegli una data più vicina.
refusal-unknown-zone = Non conosco questo fuso orario. Prova con una grande città vicina, o con un nome come `{ $example }`.
