slow-button = Partita lenta
slow-lobby = Partita lenta: gioca quando hai un minuto. Ti avviso io quando tocca a te.
slow-notice = { $player }, tocca a te in { $game }. Scadenza: { $date } ({ $when }).
slow-deadline = Questo turno scade { $when }.
slow-moved = Una partita lenta ha un thread tutto suo. Ora il tuo tavolo è in <#{ $channel }>.

quiet-hours = **Ore di silenzio:** dalle { $start } alle { $end }
quiet-zone = **Fuso orario:** { $zone }
quiet-about = Nelle partite lente, in queste ore gli avvisi aspettano e il tuo tempo si ferma.
quiet-needs-zone = Non valgono ancora. Premi **{ quiet-form-time_zone }** per dirmi dove sei.
quiet-clear = Togli il silenzio
quiet-form-quiet_hours = Ore di silenzio
    .hint = 22-8, o dalle 23 alle 7
quiet-form-time_zone = Fuso orario
    .hint = Una grande città vicina, come Roma
refusal-quiet-unreadable = Scrivi quando iniziano e finiscono le ore di silenzio, come `22-8` o `dalle 23 alle 7:30`, oppure scrivi `no`.
refusal-quiet-too-long = Il silenzio può durare al massimo { $limit } ore al giorno. Prova `22-8` o `dalle 23 alle 7`.

command-games = Elenca le tue lobby, serate e partite, prima quelle in cui tocca a te
games-heading = Le tue partite
games-none = Qui non hai lobby né partite. Aprine una con `/play`.
games-state =
    .yours = **Tocca a te**
    .invited = **Hai un invito**
    .covered = Un'IA gioca per te
    .lobby = Nella lobby
    .theirs = Tocca agli altri
    .put-away = In pausa
games-ends = il tempo scade { $when }
games-back = Indietro
games-more = Altre

rating-changes = Rating: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Condividi
share-by = Condiviso da <@{ $user }>
share-done = Condiviso nel canale.
share-failed = Non ho potuto pubblicarlo qui. Riprova tra un attimo.
