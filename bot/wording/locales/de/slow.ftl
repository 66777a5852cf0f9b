slow-button = Fernpartie
slow-lobby = Fernpartie: Mach deinen Zug, wenn du Zeit hast. Ich sage dir, wann du dran bist.
slow-notice = { $player }, du bist bei { $game } dran. Du hast Zeit bis { $date } ({ $when }).
slow-deadline = Dieser Zug endet { $when }.
slow-moved = Eine Fernpartie bekommt ihren eigenen Thread. Dein Tisch steht jetzt in <#{ $channel }>.

quiet-hours = **Ruhezeit:** { $start } bis { $end }
quiet-zone = **Zeitzone:** { $zone }
quiet-about = In dieser Zeit lassen dich Fernpartien in Ruhe, und deine Uhr steht still.
quiet-needs-zone = Sie gilt noch nicht. Sag mir unter **{ quiet-form-time_zone }**, wo du bist.
quiet-clear = Keine Ruhezeit
quiet-form-quiet_hours = Ruhezeit
    .hint = 22-8 oder 22:30 bis 7:00
quiet-form-time_zone = Zeitzone
    .hint = Eine Großstadt in deiner Nähe, etwa Berlin
refusal-quiet-unreadable = Gib Beginn und Ende deiner Ruhezeit ein, etwa `22-8` oder `22:00 bis 7:30`, oder schreib `aus`.
refusal-quiet-too-long = Die Ruhezeit darf höchstens { $limit } Stunden am Tag dauern. Versuch `22-8` oder `23 bis 7`.

command-games = Deine Lobbys, Spiele und Abende zeigen, zuerst die, in denen du dran bist
games-heading = Deine Spiele
games-none = Du hast hier keine Lobby und kein Spiel. Leg mit `/play` los.
games-state =
    .yours = **Du bist dran**
    .invited = **Du bist eingeladen**
    .covered = Eine KI spielt für dich
    .lobby = In der Lobby
    .theirs = Jemand anderes ist dran
    .put-away = Pausiert
games-ends = Zeit läuft { $when } ab
games-back = Zurück
games-more = Mehr

rating-changes = Wertungen: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Teilen
share-by = Geteilt von <@{ $user }>
share-done = Im Kanal geteilt.
share-failed = Ich konnte das hier nicht posten. Versuch es gleich noch mal.
