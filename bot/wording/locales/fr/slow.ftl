slow-button = Partie lente
slow-lobby = Partie lente : joue quand tu as une minute. Je te préviens quand c'est à toi.
slow-notice = { $player }, à toi de jouer ({ $game }). Date limite : { $date } ({ $when }).
slow-deadline = Ce tour se termine { $when }.
slow-moved = Une partie lente a son propre fil. Ta table est maintenant dans <#{ $channel }>.

quiet-hours = **Heures calmes :** de { $start } à { $end }
quiet-zone = **Fuseau horaire :** { $zone }
quiet-about = En partie lente, tes notifications attendent et ton chrono s'arrête pendant ces heures.
quiet-needs-zone = Elles ne comptent pas encore. Appuie sur **{ quiet-form-time_zone }** pour me dire où tu es.
quiet-clear = Sans heures calmes
quiet-form-quiet_hours = Heures calmes
    .hint = 22-8, ou 23h-7h30
quiet-form-time_zone = Fuseau horaire
    .hint = Une grande ville proche, comme Paris
refusal-quiet-unreadable = Écris le début et la fin de tes heures calmes, comme `22-8` ou `23h-7h30`, ou bien `off`.
refusal-quiet-too-long = Les heures calmes durent au plus { $limit } heures par jour. Essaie `22-8` ou `23h-7h`.

command-games = Voir tes lobbys, soirées et parties, d'abord celles où c'est à toi
games-heading = Tes parties
games-none = Tu n'as ni lobby ni partie ici. Ouvre une table avec `/play`.
games-state =
    .yours = **À toi de jouer**
    .invited = **On t'invite**
    .covered = Une IA joue pour toi
    .lobby = Dans le lobby
    .theirs = Aux autres de jouer
    .put-away = En pause
games-ends = fin du chrono { $when }
games-back = Retour
games-more = Suite

rating-changes = Cotes : { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Partager
share-by = Partagé par <@{ $user }>
share-done = Partagé dans le salon.
share-failed = Je n'ai pas pu le publier ici. Réessaie dans un instant.
