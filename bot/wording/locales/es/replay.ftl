replay-heading = Repetición de { $game }
replay-hand = Mano { $number } de { $last }
replay-move = Jugada { $number } de { $last }
replay-deal = El reparto
replay-holds = { $name } tiene { $cards }.
replay-film-alt = Una animación de { $game }, hasta el final y con las cartas a la vista.

replay-back = Atrás
replay-next = Siguiente
replay-end-of-hand = Fin de la mano
replay-end-of-game = Fin de la partida
replay-previous-hand = Mano anterior
replay-film-of-hand = GIF de la mano final
replay-film-of-game = GIF de la partida
replay-pick-move = Ir a una jugada
replay-pick-hand = Ir a una mano

record-about = Este archivo tiene la semilla de la partida y todas las jugadas, sin ningún nombre. Su sello, `{ $fingerprint }`, es el que se veía en **{ button-rules }** desde el primer reparto.
record-how-to-check = Cualquiera que tenga Card Night instalado puede comprobarlo: `cardnight verify { $file }`
