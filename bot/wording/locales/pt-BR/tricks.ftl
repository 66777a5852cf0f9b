tricks-prompt-lead = Puxe qualquer carta.
tricks-prompt-follow = Siga com { $suit }.
tricks-prompt-any = Sem { $suit }: vale qualquer uma.
tricks-shown-led = O naipe puxado é { $suit }.
tricks-shown-last = Última vaza: { $plays } { $won }
tricks-shown-not-led = Ninguém puxou ainda.
tricks-shown-hand = Sua mão: { $cards }.
tricks-shown-partner = Sua dupla é { whom }.
tricks-told = { $deeds }.
tricks-deed-first = { Who } jogou { $card }
tricks-deed-next = { $who ->
     [you] você { $card }
    *[other] { $who } { $card }
    }
