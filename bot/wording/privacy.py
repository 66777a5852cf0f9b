"""Asking to be forgotten."""

FORGET_ME = "Erase your profile and stats, and take your name out of saved games"
QUESTION = (
    "### Erase everything about you?\n"
    "In every server, this will:\n"
    "- take you out of any game that you're in, and an AI gets your seat\n"
    "- erase your profile, stats and ratings, and your games in DMs\n"
    "- take your name out of saved games, which the other players keep\n"
    "**It can't be undone.** Messages that are already in Discord stay there."
)
ERASE = "Erase everything"
KEEP = "Keep it all"
ERASED = "Done: I've erased everything about you. If you play again, you start afresh."
KEPT = "Nothing was erased."
FORMER_PLAYER = "Former player"
