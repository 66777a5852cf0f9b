## Hearts

hearts-title = Hearts
hearts-drawn-goal = Lowest wins, ends at { $score }
hearts-drawn-goal-single = Lowest score wins
# Under the arrow, in up to 16 letters each.
hearts-drawn-pass = { $way ->
     [left] Pass left
     [right] Pass right
    *[across] Pass across
    }
hearts-drawn-to = to { $name }
# In the corner, in up to 18 letters. The third follows a card that is marked like those passed.
hearts-drawn-broken = Hearts broken
hearts-drawn-unbroken = Hearts unbroken
hearts-drawn-from = From { $name }
# Before the three cards that the viewer passed: up to 10 letters.
hearts-drawn-gave = You gave
# Two tags.
hearts-drawn-passed = Passed { $count }
hearts-drawn-moon = Shot the moon!
# Headlines of the score sheet.
hearts-drawn-shot = { $name } shot the moon!
hearts-drawn-took-queen = { $name } took the queen
