## Concentration

concentration-title = Concentration
concentration-drawn-goal = Most pairs wins
# Three actions, of up to 12 letters. $card is up to three small cards.
concentration-drawn-flipped = Flipped { $position }
concentration-drawn-found = Found { $card }
concentration-drawn-missed = No match
