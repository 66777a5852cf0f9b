"""The games and their AI players. Pure: no I/O, no clock, no global random state."""

from rules.cards import Card, Rank, Suit
from rules.errors import BadOption, IllegalMove, MalformedMove, RulesError, UnknownGame
from rules.game import Game
from rules.games import GAMES, find_game
from rules.match import Match
from rules.view import Event, Move, View

__all__ = [
    "GAMES",
    "BadOption",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Match",
    "Move",
    "Rank",
    "RulesError",
    "Suit",
    "UnknownGame",
    "View",
    "find_game",
]
