tricks-prompt-lead = Spiel eine Karte aus.
tricks-prompt-follow = Bediene { $suit }.
tricks-prompt-any = Kein { $suit }: freie Wahl.
tricks-shown-led = Ausgespielt ist { $suit }.
tricks-shown-last = Letzter Stich: { $plays } { $won }
tricks-shown-not-led = Noch ist nichts ausgespielt.
tricks-shown-hand = Deine Hand: { $cards }.
tricks-shown-partner = Du spielst im Team mit { whom-dative }.
tricks-told = { $deeds }.
tricks-deed-first = { Who } spiel{ st } { $card }
tricks-deed-next = { $who ->
     [you] du { $card }
    *[other] { $who } { $card }
    }
