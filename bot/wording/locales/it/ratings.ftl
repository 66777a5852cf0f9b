rating-unrated-lobby = **Senza rating:** il tuo rating non cambierà.
rating-unrated-result = Questa partita non ha contato per il rating.
rating-hint-free = { $is_rated ->
     [yes] Questo aiuto è gratis. Se ne chiedi un altro, questa partita non potrà alzare il tuo rating.
    *[no] Questo aiuto è gratis. Se ne chiedi un altro, vincere non varrà come vittoria contro un'IA.
    }
rating-hint-costs = { $is_rated ->
     [yes] Con gli aiuti, questa partita non può alzare il tuo rating né valere come vittoria contro un'IA. Una sconfitta conta comunque.
    *[no] Con gli aiuti, vincere non varrà come vittoria contro un'IA.
    }
rating-removed-leader = { $name } ha rimosso una persona che era in vantaggio, quindi conta come se finisse dietro di lei.
