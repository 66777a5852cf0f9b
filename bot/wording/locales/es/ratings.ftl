rating-unrated-lobby = **Sin Elo:** tu Elo no cambiará.
rating-unrated-result = Esta partida no contó para el Elo.
rating-hint-free = { $is_rated ->
     [yes] Esta pista es gratis. Si pides otra, esta partida no podrá subir tu Elo.
    *[no] Esta pista es gratis. Si pides otra, ganar no contará como victoria ante una IA.
    }
rating-hint-costs = { $is_rated ->
     [yes] Con pistas, esta partida no puede subir tu Elo ni contar como victoria ante una IA. Una derrota sí cuenta.
    *[no] Con pistas, ganar no contará como victoria ante una IA.
    }
rating-removed-leader = { $name } sacó a alguien que iba por delante, así que cuenta como si quedara detrás.
