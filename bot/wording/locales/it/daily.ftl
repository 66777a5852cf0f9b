command-daily = Gioca la sfida del giorno: una partita breve, con le stesse carte per tutti

daily-heading = Sfida del giorno: { $game }
daily-invitation = Stesse carte e stessi avversari per tutti. Hai un solo tentativo, e lo vedi solo tu.
daily-under-way = La tua partita ti aspetta. Premi **{ daily-button-play }** per continuare.
daily-tried = Hai già tentato la sfida di oggi.
daily-no-result = Questa partita è finita senza risultato.
daily-next = Prossima sfida <t:{ $at }:R>

daily-button-play = Gioca
daily-button-share = Condividi
daily-button-today = Sfida di oggi
daily-button-winner = Replay vincente
daily-button-own = Il mio replay

daily-ahead = Vittoria per { $score }
daily-behind = Sconfitta per { $score }
daily-level = Pareggio
daily-place = { $place }° posto su { $count }
daily-hard = L'IA difficile al tuo posto: { $result }
daily-streak = { $count ->
     [one] Serie di { $count } giorno
    *[other] Serie di { $count } giorni
    }
daily-unlisted = Sei fuori classifica, quindi gli altri non vedono la tua posizione.
daily-shared-by = <@{ $user }> ha giocato la sfida del giorno a { $game }.

daily-nobody-yet = Non ha ancora finito nessuno.
daily-finished = { $count ->
     [one] { $count } persona ha finito
    *[other] { $count } persone hanno finito
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Conta il vantaggio sul tuo miglior avversario. Stesso vantaggio, stessa posizione.
daily-yesterday = Ieri: { $game }
daily-winners = { $count ->
     [one] 🏆 Ha vinto { $names }.
    *[other] 🏆 Hanno vinto a pari merito { $names }.
    }
daily-more = { $count ->
     [1] un'altra persona
    *[other] altre { $count } persone
    }

settings-section-daily = Sfida del giorno
daily-settings-zone = La nuova sfida arriva a mezzanotte ({ $zone }). Il fuso orario è in **{ settings-section-nights }**.
daily-settings-posted = I vincitori di ieri vengono annunciati in <#{ $channel }>.
daily-settings-not-posted = I vincitori di ieri non vengono annunciati.
daily-settings-pick = Annuncia i vincitori in…
daily-settings-stop = Non annunciare più

refusal-sealed = Altri stanno ancora giocando questa sfida: niente aiuti, replay o registri. Si sblocca <t:{ $at }:R>.
refusal-not-in-daily = Nella sfida del giorno non si può. Scrivi `/daily` per quella di oggi.
refusal-daily-tried = Hai già tentato la sfida di oggi. La prossima arriva <t:{ $at }:R>.
refusal-daily-over = Quel giorno è finito. Scrivi `/daily` per la sfida di oggi.
refusal-daily-unavailable = Il gioco di oggi non è più installato. La prossima sfida arriva <t:{ $at }:R>.
refusal-daily-no-result = Non hai un risultato per quel giorno. Scrivi `/daily` per la sfida di oggi.
refusal-daily-shared = Hai già condiviso questo risultato. Ogni giorno c'è una nuova sfida.
refusal-daily-cannot-post = Non posso scrivere in <#{ $channel }>. Permettimi di vederlo e di inviarci messaggi, o scegli un altro canale.
