"""`/help`: the tour, the credits, and a game's options."""

from bot.wording.grammar import duration, listed
from bot.wording.options import IN_SECONDS, value_name
from rules.options import Option

COMMAND = "How Card Night works, and the rules of each game"
GAME_OPTION = "A game whose rules you'd like to read"
PICK_GAME = "Read a game's rules"
TO_TOUR = "Back to the tour"
OPTIONS_HEADING = "**Options**, for `/play` or the lobby's **Setup**"

TOUR = """\
### Card Night
Type `/play`, pick a game and press **Start**. Friends press **Join**, and AI players take the \
seats that are left. **Rules** on any table tells you how to play.

**Getting together**
`/play` opens a table, here or in a DM with me
`/invite` holds a seat for a friend
`/tables` lists this server's open lobbies

**During a game**
`/hand` shows your cards, only to you
`/table` brings the table back down the channel
`/leave` gives your seat to an AI
`/end` closes the table: a loss for you, unless you're leading
`/resume` goes on with a game that was put away

**Yours**
`/profile` sets your name, picture and card backs, and text-only play for screen readers
`/stats` shows how you've done
`/leaderboard` ranks this server's players
`/forget-me` deletes what I keep about you

**For server managers**
`/settings` sets the house rules"""

CREDITS = (
    "-# Emoji art: [Twemoji](<https://github.com/jdecked/twemoji>) by Twitter, Inc. and other"
    " contributors, under [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), resized"
    " and set on cards. Fonts: Fredoka One, Noto Sans and Noto Sans CJK, under the SIL Open Font"
    " License."
)


def option_line(option: Option) -> str:
    usually = "" if option.default is None else f"; usually {value_name(option, option.default)}"
    return f"- **{option.label}** ({_allowed(option)}{usually}): {option.help}."


def example_alt(description: list[str]) -> str:
    return " ".join(["A game under way.", *description])


def _allowed(option: Option) -> str:
    if option.limits:
        return " to ".join(map(duration if option.name in IN_SECONDS else str, option.limits))
    return listed((value_name(option, value) for value in option.choices), "or")
