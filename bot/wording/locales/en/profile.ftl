### /profile and /forget-me

profile-heading = Your profile
    .note = Only you can see this. Changes reach your tables at once.
profile-name = **Name:** { $name }
profile-name-from-discord = **Name:** { $name } (from Discord)
profile-picture = **Picture:** { $picture }
profile-backs = **Card backs:** { $backs }
profile-hand = { $by_dm ->
     [yes] **Your hand:** by DM and in the channel
    *[no] **Your hand:** in the channel, under **{ button-my-hand }**
    }
profile-about-text-only = Text only puts every picture into words, to suit a screen reader.

## Buttons and menus

profile-change-name = Change name
profile-use-discord-name = Use my Discord name
profile-names-used = Names you've used
profile-show-pictures = Picture
profile-show-backs = Card backs
profile-done = Back to profile
profile-switch-by_dm = { $is_on ->
     [yes] Hands by DM: on
    *[no] Hands by DM: off
    }
profile-switch-four_colours = { $is_on ->
     [yes] Four-colour deck: on
    *[no] Four-colour deck: off
    }
profile-switch-text_only = { $is_on ->
     [yes] Text only: on
    *[no] Text only: off
    }
profile-switch-tips = { $is_on ->
     [yes] Beginner's tips: on
    *[no] Beginner's tips: off
    }
profile-switch-forced_moves = { $is_on ->
     [yes] Play forced moves: on
    *[no] Play forced moves: off
    }
profile-switch-invitations = { $is_on ->
     [yes] Invitations: on
    *[no] Invitations: off
    }
# A form's title, of at most 45 characters.
profile-name-form = Your name at the table
    .hint = Any language, and emoji too

## The pages of pictures and card backs

profile-sheet-alt = A sheet to choose from: { $names }.
profile-pictures-heading = Your picture
profile-pick-picture = Pick a picture
profile-backs-heading = Your card backs
    .note = The table wears the host's. Your own hand wears yours.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = For which game?
profile-all-games = For all games
profile-pick-back = Pick a card back

## Asking to be forgotten

forget-question =
    ### Erase everything about you?
    In every server, this will:
    - take you out of any game that you're in, and an AI gets your seat
    - erase your profile, stats and ratings, and your games in DMs
    - take your name out of saved games, which the other players keep
    {"**"}It can't be undone.** Messages that are already in Discord stay there, and so does a server's bar.
forget-erase = Erase everything
forget-keep = Keep it all
