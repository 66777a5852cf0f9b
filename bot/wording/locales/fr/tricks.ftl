tricks-prompt-lead = Entame le pli.
tricks-prompt-follow = Fournis à { $suit }.
tricks-prompt-any = Pas de { $suit } : joue ce que tu veux.
tricks-shown-led = Couleur demandée : { $suit }.
tricks-shown-last = Dernier pli : { $plays } { $won }
tricks-shown-not-led = Personne n'a encore entamé.
tricks-shown-hand = Ta main : { $cards }.
tricks-shown-partner = Tu fais équipe avec { whom }.
tricks-told = { $deeds }.
tricks-deed-first = { Who-a } joué { $card }
tricks-deed-next = { $who ->
     [you] toi { $card }
    *[other] { $who } { $card }
    }
