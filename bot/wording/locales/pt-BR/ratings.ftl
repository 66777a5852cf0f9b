rating-unrated-lobby = **Não vale Elo:** seu Elo não vai mudar.
rating-unrated-result = Esta partida não valeu Elo.
rating-hint-free = { $is_rated ->
     [yes] Esta dica é grátis. Se você pedir outra, esta partida não poderá subir seu Elo.
    *[no] Esta dica é grátis. Se você pedir outra, vencer não vai contar como vitória contra uma IA.
    }
rating-hint-costs = { $is_rated ->
     [yes] Com dicas, esta partida não pode subir seu Elo nem contar como vitória contra uma IA. Uma derrota ainda conta.
    *[no] Com dicas, vencer não vai contar como vitória contra uma IA.
    }
rating-removed-leader = { $name } removeu alguém que estava à frente, então conta como se terminasse atrás.
