night-button-start-now = Lancer maintenant
night-button-standings = Classement

night-time-shared = Tout le monde a la même part de ce temps, puis { $seconds } secondes par coup.
night-unrated = Cette partie est trop courte pour compter pour la cote. Elle rapporte des points pour la soirée.
news-played-out = Le temps est écoulé, alors l'IA a fini la partie pour tout le monde.
night-table-points = **Points pour la soirée :** { $points }
night-sitting-out = En pause jusqu'à un appui sur **{ button-join }** au classement : { $names }
night-judges = Hors course pour avoir arbitré cette soirée : { $names }
night-win-withheld = Quelqu’un a été empêché de jouer ou a quitté le serveur. Un membre de la modération ne gagne qu’avec plus de points que cette personne aurait pu en obtenir.
night-walkover = { $name } est encore là, et reçoit les points des rondes non jouées.

night-nobody-wins = Personne ne gagne cette soirée.
night-not-started = Personne n'a appuyé sur **{ button-start }**, alors cette soirée est fermée.
night-no-channel = Cette soirée est annulée, car son salon a été supprimé.
night-too-few-able = Cette soirée n'a pas commencé : trop de monde était à une autre soirée, ou ne pouvait pas écrire dans les fils ici.
night-moved = La soirée cartes est déplacée : { $time }.

night-start-question = Cette soirée est prévue pour { $time }, donc il manque peut-être du monde. Lancer maintenant ?
night-left-for-good = Tu quittes la soirée, mais tu gardes tes points.
night-left-table = Tu as quitté cette partie, et ne marques rien à cette ronde. Tu auras une place à la suivante, sauf si tu appuies sur **{ button-leave }** au classement.
night-left-last-table = Tu as quitté cette partie, et ne marques rien à cette ronde. C'est la dernière, et tu gardes tes points précédents.

nights-heading = Soirées cartes
night-under-way = En cours

refusal-night-own-game = On n'arbitre pas sa propre partie. C'est réservé à un membre de la modération qui ne joue pas à cette soirée.
refusal-night-break-needed = Une personne en pause peut encore appuyer sur **{ button-join }**, donc qui joue ne peut pas passer cette pause.
refusal-night-elsewhere = Tu joues à une autre soirée. Appuie d'abord sur **{ button-leave }** là-bas, ou attends sa fin : { $url }
refusal-night-cannot-write = Les tables sont dans des fils, et il te manque ici la permission { permission-send_messages_in_threads }. La modération peut te la donner.
refusal-night-too-few-able = Il faut deux personnes qui peuvent jouer maintenant. Certaines sont à une autre soirée, ou ne peuvent pas écrire dans les fils ici.

refusal-removed-from-game = On t'a retiré ta place dans cette partie, et tu ne peux pas y revenir. `/play` ouvre ta propre table.
refusal-started-by-invitation = Cette partie était sur invitation, et elle a commencé. `/play` ouvre ta propre table.
moderation-removed-from-game = <@{ $user }> quitte cette partie pour de bon, et aura besoin d'une invitation de l'hôte pour une revanche.
