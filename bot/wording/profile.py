"""The `/profile` panel."""

from bot.table.profile import Profile
from bot.wording.grammar import listed
from bot.wording.names import escaped
from rules import GAMES, Game

COMMAND = "Choose your name, picture and card backs, or play in text only"
OPTIONS = {
    "name": "Your name at the table",
    "picture": "Your picture at the table",
    "card_back": "Your card back, for all games",
    "by_dm": "Get your hand by DM, and not only in the channel",
    "four_colours": "Give each suit its own colour",
    "text_only": "Play without pictures, in words that suit a screen reader",
}

HEADING = "### Your profile\n-# Only you can see this. Changes reach your tables at once."
PICTURE_HEADING = "### Your picture"
BACKS_HEADING = "### Your card backs\n-# The table wears the host's. Your own hand wears yours."
CHANGE_NAME = "Change name"
DISCORD_NAME = "Use my Discord name"
NAME_TITLE = "Your name at the table"
NAME_HINT = "Any language, and emoji too"
NAMES_USED = "Names you've used"
PICTURE = "Picture"
CARD_BACKS = "Card backs"
PICK_PICTURE = "Pick a picture"
PICK_GAME = "For which game?"
PICK_BACK = "Pick a card back"
ALL_GAMES = "For all games"
DONE = "Back to profile"

PORTRAIT_NAMES = {
    "🦊": "Fox", "🐼": "Panda", "🐸": "Frog", "🐯": "Tiger", "🐨": "Koala", "🦁": "Lion",
    "🐵": "Monkey", "🐰": "Rabbit", "🐻": "Bear", "🐶": "Dog", "🐱": "Cat", "🐧": "Penguin",
    "🦉": "Owl", "🐷": "Pig", "🐮": "Cow", "🐭": "Mouse", "🐹": "Hamster", "🐔": "Chicken",
    "🐙": "Octopus", "🦋": "Butterfly", "🐢": "Turtle", "🐝": "Bee", "🦝": "Raccoon", "🐺": "Wolf",
}  # fmt: skip

_SWITCHES = {"by_dm": "Hands by DM", "four_colours": "Four-colour deck", "text_only": "Text only"}


def switch_label(name: str, *, is_on: bool) -> str:
    return f"{_SWITCHES[name]}: {'on' if is_on else 'off'}"


def back_name(back: str) -> str:
    return back.title()


def summary(profile: Profile, name: str, portrait: str) -> str:
    backs = dict.fromkeys(back_name(profile.look_in(game).back) for game in GAMES.values())
    hands = "by DM and in the channel" if profile.by_dm else "in the channel, under **My hand**"
    return "\n".join([
        f"**Name:** {escaped(name)}" + ("" if profile.name else " (from Discord)"),
        f"**Picture:** {PORTRAIT_NAMES[portrait]}" + ("" if profile.text_only else f" {portrait}"),
        f"**Card backs:** {listed(backs)}",
        f"**Your hand:** {hands}",
        "-# Text only puts every picture into words, to suit a screen reader.",
    ])  # fmt: skip


def back_for(game: Game, back: str) -> str:
    return f"{game.title}: **{back_name(back)}**"


def sheet_alt(names: list[str]) -> str:
    return f"A sheet to choose from: {listed(names)}."
