seat-open = Place libre
    .in-sentence = place libre
seat-host = hôte
seat-invited = invitation envoyée
lobby-team = { $sign } Équipe { $number }
lobby-team-is = { $team } : { $names }
seat-numbered = Place { $number } : { $name }

lobby-alt = Le lobby de { $game }.
lobby-takes-minutes = { $count ->
     [one] Environ { $count } minute
    *[other] Environ { $count } minutes
    }
lobby-takes-hours = { $count ->
     [one] Environ { $count } heure
    *[other] Environ { $count } heures
    }
lobby-grows = D'autres peuvent s'asseoir, jusqu'à { $most } en tout.
lobby-start-fills = **{ button-start }** donne les places libres à des IA.
lobby-host-away = L'hôte n'est pas là : tout le monde à la table peut appuyer sur **{ button-start }**.
lobby-cards-by-dm = Tes cartes seront en MP, ou sous **{ button-my-hand }**.
lobby-cards-here = Tes cartes seront sous **{ button-my-hand }**.
lobby-quick-takes = Partie rapide : environ { $count } min.
lobby-ways = Façons de jouer
lobby-ways-and-rules = Façons de jouer et règles
lobby-way-unrated = Ne change pas ta cote
lobby-way-rated = Compte pour ta cote
lobby-way-just-us = Retire les places libres : aucune IA ne joue
lobby-way-slow = Un jour par tour
lobby-way-chosen = Choisi. Choisis-le à nouveau pour annuler.
lobby-partner-is-you = C'est toi. Choisis avec qui tu veux faire équipe.
lobby-quick-game = Partie rapide
lobby-invite = Inviter quelqu'un
lobby-partner = Choisis avec qui faire équipe
lobby-still-invited = On attend encore { $guests }. Si tu lances maintenant, des IA complètent la table.

refusal-size-chosen = Toutes les places sont prises. L'hôte, <@{ $host }>, en a choisi le nombre, et peut inviter une personne de plus.

invitation = { $guest }, { $host } t'invite à une partie de **{ $game }** dans { $channel }.
invitation-to-rematch = { $guest }, { $host } t'invite à la partie suivante, **{ $game }**, dans { $channel }.
invitation-held = Ta place est réservée. L'invitation expire { $when }.
invitation-cards-by-dm = Tes cartes seront en MP, ou sous **{ button-my-hand }**.

busy-lobby = Il y a déjà un lobby de **{ $game }** ici.
busy-game = Il y a déjà une partie de **{ $game }** ici.
busy-go-there = Va à cette table.
busy-go-there-or-thread = Va à cette table, ou ouvre la tienne dans un fil.

lobbies-heading = Lobbys ouverts
lobbies-none = Aucun lobby n'est ouvert sur ce serveur. Ouvres-en un avec `/play`.
lobbies-one = **{ $game }** dans { $channel } avec { $host }
lobbies-by-invitation = sur invitation
lobbies-open-seats = { $count ->
     [one] { $count } place libre
    *[other] { $count } places libres
    }
lobbies-grows = encore de la place, jusqu'à { $most } en tout
lobbies-more = et { $count } de plus

setup-heading = Réglages
    .note = Les changements s'affichent aussitôt dans le lobby.
setup-tab-game = Jeu
setup-tab-table = Table
setup-tab-seats = Places
setup-about-seats = Choisis une place. Son personnage joue si personne ne la prend.
setup-pick-seat = Choisis une place
setup-free-seat = Libérer la place
setup-any-character = N'importe quel personnage
setup-skill = Niveau : { $skill }
setup-skill-of-table = Niveau : celui de la table ({ $skill })
setup-closed = Les réglages sont fermés : la partie a commencé, ou le lobby n'existe plus.
