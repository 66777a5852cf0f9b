"""All that a game is made from. A game from another package imports from here, and only here.

These names are kept from release to release; where each is defined is not. Our own games use
them too, and `docs/example-game` is the shortest whole one.
"""

from bot.games.coaching import is_news, own_events, turns_taken
from bot.games.controls import Controls
from bot.games.pack import GamePack
from bot.games.picking import pick_buttons
from bot.games.story import Story, Turn
from bot.games.tricks import TrickControls, TrickStory
from bot.layout import MENU_LENGTH, ROW_LENGTH, Button, Entry, Menu, Row, Style, lines, row, rows
from bot.night.games import NightRound
from bot.sound import Effect, instruments
from bot.sound.instruments import Instrument
from bot.sound.score import Part, Score, Theme
from bot.table.moves.pace import ORDER, STEP, Picks
from bot.wording import Words
from bot.wording.markup import sentences
from bot.wording.reader import Reader, key
from render import Look, Player, Scene, compass
from render.drawing import Drawing
from render.paint.canvas import HEIGHT, WIDTH, Box, Canvas
from render.paint.colours import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    WATER,
    deep,
    pale,
    shaded,
    suit_colour,
)
from render.paint.shapes import disc, emoji, panel, svg
from render.paint.sprites import Sprite, sprite
from render.pieces import ring, seats, tags
from render.pieces.backs import back, edge
from render.pieces.cards import (
    Face,
    Mood,
    art,
    blank,
    card_width,
    corner,
    face,
    position_tag,
    suit_sign,
)
from render.pieces.hands import outline, pile, spread, stock, tiles
from render.pieces.seats import TEAMS
from render.sheets import endings
from render.text.lettering import lettered
from render.text.lines import label, pill
from rules import Card, Event, Game, Match, Move, Rank, Suit, View, melds
from rules.ai import AI, LEVELS, Advice
from rules.ai.advice import Mistake, Reason
from rules.ai.tricks import voids
from rules.cards import DECK, by_suit, deal_round, with_item, without
from rules.chance import Chance
from rules.game import Deal, State, first_past, seats_with
from rules.options import Options, choice, number, player_count, switch
from rules.pictures import DECKS, OLD_MAID, Picture
from rules.tricks import (
    PARTNERS,
    SEATS,
    Play,
    Played,
    TrickState,
    TrickView,
    TrickWon,
    Trumps,
    partner_of,
    side_of,
)
from rules.view import Common, Step

__all__ = [  # noqa: RUF022 (grouped by the part of a game that needs them)
    # The whole: what an entry point in the group `cardnight.games` names
    "GamePack",
    "NightRound",
    # Rules: a `Game` names its `Options`, its `Move`s, and the `State` of one hand
    "Game",
    "State",
    "Deal",
    "Chance",
    "Move",
    "Event",
    "View",
    "Step",
    "Common",
    "Match",
    "first_past",
    "seats_with",
    # Options, declared as the fields of a frozen dataclass
    "Options",
    "player_count",
    "switch",
    "number",
    "choice",
    # Playing cards, picture cards, sets and runs, and changed copies of tuples
    "Card",
    "Rank",
    "Suit",
    "DECK",
    "Picture",
    "DECKS",
    "OLD_MAID",
    "melds",
    "by_suit",
    "deal_round",
    "with_item",
    "without",
    # The AI, and the hints and reviews that a game with levels gives
    "AI",
    "LEVELS",
    "Advice",
    "Reason",
    "Mistake",
    # The picture: a `Scene` puts things on a `Drawing`
    "Scene",
    "Drawing",
    "Look",
    "Player",
    "Box",
    "WIDTH",
    "HEIGHT",
    "Face",
    "Mood",
    "card_width",
    "back",
    "edge",
    "outline",
    "pile",
    "spread",
    "stock",
    "label",
    "pill",
    "panel",
    "endings",
    "tags",
    "ring",
    "seats",
    "tiles",
    "TEAMS",
    # A scene's own art: shapes, parts of cards, and images that are drawn once and kept
    "Canvas",
    "Sprite",
    "sprite",
    "lettered",
    "disc",
    "emoji",
    "svg",
    "face",
    "blank",
    "art",
    "corner",
    "suit_sign",
    "position_tag",
    # Games of tricks: their rules, their table, their buttons and their words
    "TrickState",
    "TrickView",
    "Trumps",
    "Play",
    "Played",
    "TrickWon",
    "SEATS",
    "PARTNERS",
    "partner_of",
    "side_of",
    "voids",
    "compass",
    "TrickControls",
    "TrickStory",
    # Colours, and shades of a scene's felt
    "GOLD",
    "INK",
    "PAPER",
    "RED",
    "GREEN",
    "BLUE",
    "WATER",
    "suit_colour",
    "deep",
    "pale",
    "shaded",
    # What players press, and what that sounds like
    "Controls",
    "Button",
    "Style",
    "Row",
    "row",
    "rows",
    "ROW_LENGTH",
    "Menu",
    "Entry",
    "MENU_LENGTH",
    "ORDER",
    "STEP",
    "Picks",
    "pick_buttons",
    "Effect",
    # What players read: a `Story` picks messages from the game's catalogue
    "Story",
    "Turn",
    "Reader",
    "Words",
    "key",
    "sentences",
    "lines",
    # Finding the moment for a beginner's tip
    "turns_taken",
    "own_events",
    "is_news",
    # The tune: `bot.sound.score` explains the notation
    "Score",
    "Theme",
    "Part",
    "Instrument",
    "instruments",
]
