### How the slash commands describe themselves and their options. Discord allows 100 characters each.

command-play = Open a table for a card game
    .invite = A friend to invite
    .opponent = An AI character to play against
command-invite = Invite a friend to the lobby in this channel
    .friend = Who to invite
command-tables = List this server's open lobbies
command-table = Bring the table down to the bottom of the channel
command-hand = See your cards, privately
command-leave = Leave the table. An AI takes your seat, and if it loses, so do you
command-end = Close this table (host or moderator). Giving up a game that you aren't leading is a loss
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
command-stats = See your games, wins and streaks here, or a friend's
    .member = Whose card to show, with how you two have done against each other
command-leaderboard = See who leads this server in a game
    .game = Which game; by default the one you play most
command-forget-me = Erase your profile and stats, and take your name out of saved games
command-settings = Set this server's house rules: default options, channels and threads
