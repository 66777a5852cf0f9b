tricks-prompt-lead = Sal con cualquier carta.
tricks-prompt-follow = Sigue con { $suit }.
tricks-prompt-any = Sin { $suit }: juega cualquiera.
tricks-shown-led = El palo de salida es { $suit }.
tricks-shown-last = Última baza: { $plays } { $won }
tricks-shown-not-led = Nadie ha salido todavía.
tricks-shown-hand = Tu mano: { $cards }.
tricks-shown-partner = Haces equipo con { whom }.
tricks-told = { $deeds }.
tricks-deed-first = { $who ->
     [you] Jugaste { $card }
    *[other] { $who } jugó { $card }
    }
tricks-deed-next = { $who ->
     [you] tú { $card }
    *[other] { $who } { $card }
    }
