"""One seat's view of a game, drawn as a picture. Safe to call from any thread."""

from render.catalogue import Words
from render.drawing import Scene
from render.look import Look, Player
from render.pictures import animate, draw_replay, draw_table
from render.pieces.backs import BACKS
from render.sheets.menus import draw_backs, draw_lobby, draw_portraits, draw_stats

__all__ = [
    "BACKS",
    "Look",
    "Player",
    "Scene",
    "Words",
    "animate",
    "draw_backs",
    "draw_lobby",
    "draw_portraits",
    "draw_replay",
    "draw_stats",
    "draw_table",
]
