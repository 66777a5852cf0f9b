### Watching a finished game again, and its record. $game is a game's title.

replay-heading = Replay of { $game }
replay-hand = Hand { $number } of { $last }
replay-move = Move { $number } of { $last }
replay-deal = The deal
replay-holds = { $name } holds { $cards }.
replay-film-alt = An animation of { $game }, played to the end with the cards face up.

## Buttons and menus

replay-back = Back
replay-next = Next
replay-end-of-hand = End of hand
replay-end-of-game = End of game
replay-previous-hand = Previous hand
replay-film-of-hand = GIF of the last hand
replay-film-of-game = GIF of the game
replay-pick-move = Jump to a move
replay-pick-hand = Jump to a hand

## The record

record-about = This file has the game's seed and every move, and nobody's name. Its fingerprint, `{ $fingerprint }`, is the one that **{ button-rules }** showed from the first deal.
record-how-to-check = Anyone with Card Night installed can check it: `cardnight verify { $file }`
