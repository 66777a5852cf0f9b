replay-heading = Replay : { $game }
replay-hand = Manche { $number } sur { $last }
replay-move = Coup { $number } sur { $last }
replay-deal = La donne
replay-holds = { $name } a en main : { $cards }.
replay-film-alt = Une partie de { $game } animée jusqu'à la fin, cartes sur table.

replay-back = Précédent
replay-next = Suivant
replay-end-of-hand = Fin de la manche
replay-end-of-game = Fin de la partie
replay-previous-hand = Manche précédente
replay-film-of-hand = GIF dernière manche
replay-film-of-game = GIF de la partie
replay-pick-move = Aller à un coup
replay-pick-hand = Aller à une manche

record-about = Ce fichier contient la graine aléatoire de la partie et tous ses coups, sans aucun nom. Son sceau, `{ $fingerprint }`, est celui que **{ button-rules }** affichait dès la première donne.
record-how-to-check = Avec Card Night installé, n'importe qui peut le vérifier : `cardnight verify { $file }`
