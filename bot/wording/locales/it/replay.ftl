replay-heading = Replay di { $game }
replay-hand = Mano { $number } di { $last }
replay-move = Mossa { $number } di { $last }
replay-deal = La distribuzione
replay-holds = { $name } ha in mano: { $cards }.
replay-film-alt = Un'animazione di { $game }, giocata fino alla fine a carte scoperte.

replay-back = Indietro
replay-next = Avanti
replay-end-of-hand = Fine mano
replay-end-of-game = Fine partita
replay-previous-hand = Mano precedente
replay-film-of-hand = GIF dell'ultima mano
replay-film-of-game = GIF della partita
replay-pick-move = Vai a una mossa
replay-pick-hand = Vai a una mano

record-about = Questo file contiene il seed della partita e ogni mossa, senza nomi. Il suo sigillo, `{ $fingerprint }`, è quello che **{ button-rules }** mostrava fin dalla prima mano.
record-how-to-check = Chiunque abbia installato Card Night può verificarlo: `cardnight verify { $file }`
