crazy-eights-title = Szalone ósemki
crazy-eights-drawn-single-hand = Jedno rozdanie
crazy-eights-drawn-played =
    { $drawn ->
        [0] Zagrywa { $card }
       *[other] Dobiera { $drawn }, gra { $card }
    }
crazy-eights-drawn-reversed = Zawraca { $card }
crazy-eights-drawn-called = Żąda: { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Traci ruch
crazy-eights-drawn-last-card = Jedna karta!
crazy-eights-drawn-next = Potem
crazy-eights-drawn-swap = Zamiana!
crazy-eights-drawn-swapped = Zamiana: { $name }
crazy-eights-drawn-forgot = Bez zgłoszenia!
crazy-eights-drawn-big-stack = Auć!
crazy-eights-drawn-blocked = Pat: nikt nie ma ruchu
crazy-eights-drawn-went-out = { $name } kończy
crazy-eights-drawn-out = Już!
crazy-eights-drawn-suit =
    { $suit ->
        [clubs] Trefl
        [diamonds] Karo
        [hearts] Kier
       *[spades] Pik
    }
