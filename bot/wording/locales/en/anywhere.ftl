### Playing where the bot has not been added: in a group DM, or in someone else's server.

# $link adds the bot to a server.
refusal-needs-bot = That needs Card Night in the server. A manager can [add it](<{ $link }>).
anywhere-private-panels = Hands are private panels here: **{ button-my-hand }** opens yours.
anywhere-no-sound = Sound needs Card Night in the server, so this game is silent.
anywhere-kept-private = This server keeps my replies to you private, so friends can't join. **{ button-start }** plays against the AI.
anywhere-cannot-post = This server keeps my replies to you private, so I can't post the table. Ask a friend to type `/table`.
anywhere-resting = This table may fall behind. Press any button, or type `/table`, to catch up.
anywhere-opened = Your table is ready below.
anywhere-invitation = { $guest }, you're invited to **{ $game }** with { $host }.
anywhere-add = Add to my apps
anywhere-about = Add Card Night to your apps to play in group DMs, and in servers that don't have it. Friends need add nothing.
