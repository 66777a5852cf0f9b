### Joining a game that is under way. $player is a mention, and $user a user id.

joining-question = { $player }, { $name } asks to join your game of { $game }, in place of { $seat }.
joining-asked = I've asked <@{ $user }>. If the answer is yes, you'll see your name at the table.
refusal-already-asked = You've asked already. If the answer is yes, you'll see your name at the table.
refusal-plays-alone = This game isn't taking requests from you. You can start your own with `/play`.
refusal-request-closed = That request is closed, or there's no seat for it now.
refusal-joined-late = That's for those who have played this game from the start. You can `/leave`.
refusal-too-late = An AI is making this move. Try again in a moment.
refusal-no-seat = You have no seat at this table. You can start your own with `/play`.
refusal-not-your-request = That's for <@{ $user }> to answer.
