### How the slash commands describe themselves and their options. Discord allows 100 characters each.
###
### All of /play must fit in 8,000 characters, and Discord counts the longest translation of each
### field. To leave room for outside games, keep within these, here and in the other catalogues:
###   40  command-play.invite and .opponent
###   60  the help of an option of every table (options.ftl), with "(usually …)": six games repeat it
###   70  the help of a game's own option, with "(usually …)"
###   90  a game's blurb
###   16  a choice, such as a skill or a deck
###   10  an AI character's name
### What does not fit is shown in English.

command-play = Open a table for a card game
    .invite = A friend to invite
    .opponent = An AI character to play against
command-invite = Invite a friend to the lobby here
    .friend = Who to invite
command-tables = List this server's lobbies, games that you can join, and card nights
command-table = Bring the table down to the bottom of the chat
command-hand = See your cards, privately
command-leave = Leave the table. An AI takes your seat, and if it loses, so do you
command-end = Close this table (host or moderator). Mid-game, you lose unless you lead
command-resume = Go on with a game that was put away
command-help = How Card Night works, and the rules of each game
    .game = A game whose rules you'd like to read
command-profile = Choose your name, picture and card backs, or play in text only
    .name = Your name at the table
    .picture = Your picture at the table
    .card_back = Your card back, for all games
    .by_dm = Get your hand by DM, and not only in the channel
    .four_colours = Give each suit its own colour
    .text_only = Play without pictures, in words that suit a screen reader
    .tips = Get a tip on each rule in your first hand of a game
    .forced_moves = Have your move played for you when you have only one
    .invitations = Let people invite you to their tables
    .quiet_hours = When slow games and lobby notices leave you alone, such as 22-8, or off
    .time_zone = For your quiet hours: a large city near you
command-stats = See your games, wins and streaks here, or a friend's
    .member = Whose card to show, with how you two have done against each other
command-leaderboard = See who leads this server in a game
    .game = Which game; by default the one you play most
command-forget-me = Erase your profile and stats, and take your name out of saved games
command-settings = Set this server's house rules: options, channels, threads and organisers
