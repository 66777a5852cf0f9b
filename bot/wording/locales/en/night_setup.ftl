### A night's Setup, its partners and its duplicate rounds. $user and $partner are ids.

night-setup-tab-night = Night
night-setup-tab-games = Games
night-setup-tab-rules = Rules
night-setup-note = Changes are saved at once, and everyone sees them on the sign-up.

## Its name, and how it is played

night-setup-name = Name
night-setup-name-hint = Such as Friday Spades
night-setup-no-name = No name
# $name is the night's own.
night-named-thread = { $name } · Table { $number }
night-fixed-partners = Fixed partners
night-about-partners = Two people sign up together, and stay partners all night.
# As in duplicate bridge.
night-duplicate = Duplicate
night-about-duplicate = Every table gets the same cards, and you are scored against those who held yours.

## Its games and their rules

night-setup-about-games = Choose how many rounds there are, and the game of each.
night-setup-rounds = Rounds
# $game is a title, or the next message.
night-setup-round = Round { $number }: { $game }
night-any-game = Any game
night-setup-pick-game = Pick a game to set its rules
night-setup-about-rules = This server's default rules apply unless you change them here. A night sets each game's length itself.
night-setup-server-rules = Use the server's rules

## Partners

night-button-partner = Partner
night-button-no-partner = No partner
night-partner-how = To play as a pair, you each press **{ night-button-partner }**.
night-no-partnerships = This game has no partnerships, so everyone plays for themselves.
night-partner-pick = Choose your partner
night-partner-none = You have no partner. Choose one, or you'll be given one each round.
night-partner-asked = You're in, and you've asked <@{ $partner }>. Tell them to press **{ night-button-partner }** on the sign-up, and accept.
night-partner-yours = You and <@{ $partner }> are partners.
night-partner-asks-you = <@{ $user }> would like to be your partner.
night-partner-waiting = { $name } has asked <@{ $partner }>.
night-pair = { $one } & { $other }

## A duplicate round

night-one-table = With only one table, you are scored against AI players who play the same cards unseen.
night-duplicate-points = The best result with the same cards earns { $first } points, and the worst { $last }.
# $leads lists names, each with a number such as +12.
night-same-cards = **With your cards in round { $number }**, the lead over the best opponent was: { $leads }
night-an-ai = AI
night-sealed-playing = Other tables have the same cards, so only its players see this game. Press **{ button-my-hand }** to play.
night-sealed-over = This game is over. Its points and its replay come when every table has finished.

## Why not

refusal-night-begun = The night has begun, so that can't be changed now.
refusal-night-blank-name = That name has nothing to read in it. Type a few words.
refusal-night-long-name = A night's name has at most { $limit } characters.
refusal-night-no-partners = This night has no fixed partners. **{ button-join }** signs you up.
refusal-night-partner-unfit = Choose another person who can play in this night.
refusal-night-partner-taken = <@{ $user }> has a partner already. Choose someone else.
refusal-night-not-asked = <@{ $user }> is no longer asking you.
refusal-round-sealed = Other tables are playing these cards. That opens when the round is over.
