rating-unrated-lobby = **Bez rankingu:** twój ranking się nie zmieni.
rating-unrated-result = Ta gra nie liczy się do rankingu.
rating-hint-free = { $is_rated ->
     [yes] Ta podpowiedź jest darmowa. Jeśli weźmiesz kolejną, ta gra nie podniesie twojego rankingu.
    *[no] Ta podpowiedź jest darmowa. Jeśli weźmiesz kolejną, zwycięstwo nie policzy się jako wygrana z SI.
    }
rating-hint-costs = { $is_rated ->
     [yes] Z podpowiedziami ta gra nie podniesie twojego rankingu i nie liczy się jako wygrana z SI. Przegrana nadal się liczy.
    *[no] Z podpowiedziami zwycięstwo nie policzy się jako wygrana z SI.
    }
rating-removed-leader = { $name } usuwa osobę, która ma lepszy wynik, więc zajmuje miejsce za nią.
