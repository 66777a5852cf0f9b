crazy-eights-title = Oito Maluco
crazy-eights-drawn-single-hand = Uma mão só
crazy-eights-drawn-played = { $drawn ->
     [0] Jogou { $card }
    *[other] Comprou { $drawn }, pôs { $card }
    }
crazy-eights-drawn-reversed = Inverteu com { $card }
crazy-eights-drawn-called = Pediu { crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = Perdeu a vez
crazy-eights-drawn-last-card = Só uma!
crazy-eights-drawn-next = A seguir
crazy-eights-drawn-swap = Troca!
crazy-eights-drawn-swapped = Trocou com { $name }
crazy-eights-drawn-forgot = Não avisou!
crazy-eights-drawn-big-stack = Eita!
crazy-eights-drawn-blocked = Travou: ninguém joga
crazy-eights-drawn-went-out = { $name } bateu
crazy-eights-drawn-out = Bateu!
crazy-eights-drawn-suit = { $suit ->
     [clubs] Paus
     [diamonds] Ouros
     [hearts] Copas
    *[spades] Espadas
    }
