crazy-eights-title = 8 américain
crazy-eights-drawn-single-hand = Une seule manche
crazy-eights-drawn-played = { $drawn ->
     [0] A joué { $card }
    *[other] Pioché { $drawn }, joué { $card }
    }
crazy-eights-drawn-reversed = Inversé avec { $card }
crazy-eights-drawn-called = Annoncé { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Tour sauté
crazy-eights-drawn-last-card = Carte !
crazy-eights-drawn-next = Ensuite
crazy-eights-drawn-swap = Échange !
crazy-eights-drawn-swapped = Échange avec { $name }
crazy-eights-drawn-forgot = Pas annoncé !
crazy-eights-drawn-big-stack = Aïe !
crazy-eights-drawn-blocked = Personne ne peut jouer
crazy-eights-drawn-went-out = { $name } a fini
crazy-eights-drawn-out = Fini !
crazy-eights-drawn-suit = { $suit ->
     [clubs] Trèfle
     [diamonds] Carreau
     [hearts] Cœur
    *[spades] Pique
    }
