### Short answers to a command or a press. `$user` and `$channel` are ids.

reply-not-saved = I couldn't save that, so nothing has changed. Please try again in a moment.
reply-went-wrong = Something went wrong on my side. Your game is safe: please try again.

## Opening a table

reply-opened-in = Your table is ready in <#{ $channel }>.
reply-no-thread = I couldn't start a thread, so your table is in this channel.
reply-thread-name = { $game } with { $host }
reply-thread-plain-name = Card table
reply-invited = <@{ $user }> is invited, and a seat is held for them.
reply-started = The game is on.

## Coming and going

reply-seat-taken = The seat is yours.
reply-seat-given = The AI has that seat for good.
reply-left-table = You've left the table.
reply-left-game = You've left the game. An AI has your seat.
reply-ended = The table is closed.
reply-resumed = The game is back on.

## Where things are

reply-table-moved = The table is at the bottom of the chat.
reply-hand-is-above = Your hand is in this DM, above. **My hand** on the table opens it too.
reply-dms-closed = I can't send you DMs, so your cards are here instead. **My hand** opens them again.
reply-dms-closed-aloud = <@{ $user }>, I can't send you DMs. Press **My hand** in <#{ $channel }> to see your cards for { $game }.
reply-no-files = I need the Attach Files permission to send that here. A moderator can give it to me.
reply-silence = { $why ->
     [not_installed] The game goes on in silence: this bot was installed without its voice extra.
     [host_not_in_voice] The game goes on in silence: the host isn't in a voice channel.
     [no_permission] The game goes on in silence: I need the Connect and Speak permissions in the host's voice channel.
     [busy] The game goes on in silence: another table is using this server's one voice connection.
    *[failed] The game goes on in silence: I couldn't connect to the voice channel.
    }

## /forget-me

reply-erased = Done: I've erased everything about you. If you play again, you start afresh.
reply-kept = Nothing was erased.
# The name that takes theirs in saved games.
reply-former-player = Former player
