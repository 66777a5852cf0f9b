tricks-prompt-lead = Apri con una carta.
tricks-prompt-follow = Rispondi a { $suit }.
tricks-prompt-any = Non hai { $suit }: gioca quello che vuoi.
tricks-shown-led = Il seme di apertura è { $suit }.
tricks-shown-last = Ultima presa: { $plays } { $won }
tricks-shown-not-led = Nessuno ha ancora aperto.
tricks-shown-hand = La tua mano: { $cards }.
tricks-shown-partner = Fai squadra con { whom }.
tricks-told = { $deeds }.
tricks-deed-first = { Who-ha } giocato { $card }
tricks-deed-next = { $who ->
     [you] tu { $card }
    *[other] { $who } { $card }
    }
