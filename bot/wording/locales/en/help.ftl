### /help

help-tour =
    ### Card Night
    Type `/play`, pick a game and press **{ button-start }**. Friends press **{ button-join }**, and AI players take the seats that are left.
help-section =
    .together = Getting together
    .during = During a game
    .yours = Yours
    .managers = For server managers
help-command =
    .play = `/play` opens a table, here or in a DM with me
    .invite = `/invite` holds a seat for a friend
    .tables = `/tables` lists this server's lobbies, games that you can join, and card nights
    .night = `/night` holds an evening of games for the whole server
    .daily = `/daily` is one short game a day, with the same cards for everyone
    .season = `/season` shows this season's table, across all games
    .games = `/games` lists your games, with your turns first
    .hand = `/hand` shows your cards, only to you
    .table = `/table` brings the table back down the chat
    .leave = `/leave` gives your seat to an AI
    .end = `/end` closes the table: a loss for you, unless you're leading
    .resume = `/resume` goes on with a game that was put away
    .profile = `/profile` sets your name, picture and card backs, and text-only play for screen readers
    .stats = `/stats` shows how you've done
    .leaderboard = `/leaderboard` ranks this server's players
    .forget-me = `/forget-me` deletes what I keep about you
    .settings = `/settings` sets the house rules
    .moderate = `/moderate` explains `/remove`, `/bar`, `/unbar` and `/reset-leaderboard`
# The licences require these names and links.
help-credits = Emoji art: [Twemoji](<https://github.com/jdecked/twemoji>) by Twitter, Inc. and other contributors, under [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), resized and set on cards. Fonts: Fredoka One, Nunito, Noto Sans and Noto Sans CJK, under the SIL Open Font License.
help-pick-game = Read a game's rules
help-to-tour = Back to the tour
help-more-in-servers = A server that has Card Night also gets card nights, leaderboards and house rules.

## A game's page

# Begins the alt text of its picture.
help-example-alt = A game under way.
help-options = **Options**, in the lobby's **{ button-setup }**
# $allowed is a range, or a list such as "easy, medium or hard".
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; usually { $usual }): { $help }.
help-range = { $low } to { $high }
