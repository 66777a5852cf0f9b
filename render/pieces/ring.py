"""Where each seat goes round the table, and what room that leaves."""

from typing import NamedTuple

from render.paint.canvas import Box

SEAT_WIDTH, PLATE_HEIGHT, ACTION_HEIGHT = 340, 84, 42
LEFT, MIDDLE, RIGHT, TOP, BOTTOM = 20, 380, 740, 92, 682
HAND = Box(372, 472, 706, 208)

MOST_WITH_ROOM = 6  # seats. At a larger table, a hand is only a number at the end of its plate.
COUNT_WIDTH = 62

_MOST_BESIDE_A_SEAT = 26  # a larger hand needs the width of the table


class Ring(NamedTuple):
    seats: tuple[Box, ...]  # each has a plate at its top, and under that the last action
    holdings: tuple[Box, ...]  # where each seat's cards lie
    middle: Box  # the room left between them
    hand: Box = HAND  # where the viewer's own cards lie
    is_crowded: bool = False  # if so, each holding is on its plate, and a tag has one line


def holding(seat: Box) -> Box:
    """The part of a seat under its name plate and its last action."""
    return seat.inset(top=PLATE_HEIGHT + ACTION_HEIGHT + 4)


def ring(players: int, viewer: int | None, cards: int = 0, *, is_open: bool = False) -> Ring:
    """Seats go clockwise from the viewer, who holds so many cards, or else from the first.

    An open table, as in a replay, has room for everyone's cards.
    """
    if viewer is None:
        return (_WATCHED if is_open or players <= MOST_WITH_ROOM else _WATCHED_CROWD)[players]
    found = (cards > _MOST_BESIDE_A_SEAT and _HOARDING.get(players)) or _PLAYED[players]
    seats, holdings = ((*boxes[-viewer:], *boxes[:-viewer]) for boxes in found[:2])
    return found._replace(seats=seats, holdings=holdings) if viewer else found


def _ring(height: int, corners: list[tuple[int, int]], middle: Box, hand: Box = HAND) -> Ring:
    seats = tuple(Box(x, y, SEAT_WIDTH, min(height, BOTTOM - y)) for x, y in corners)
    return Ring(seats, tuple(map(holding, seats)), middle, hand)


def _crowd(places: list[tuple[int, int]], middle: Box) -> Ring:
    """`places` are each seat's column, from 0 to 2, and its top."""
    width, height = SEAT_WIDTH - 10, PLATE_HEIGHT + ACTION_HEIGHT
    seats = tuple(Box(LEFT + column * (width + 35), y, width, height) for column, y in places)
    counts = (Box(one.right - COUNT_WIDTH, one.y, COUNT_WIDTH, PLATE_HEIGHT) for one in seats)
    return Ring(seats, tuple(counts), middle, HAND.inset(top=28), is_crowded=True)


def _band(top: int, bottom: int) -> Box:
    return Box(LEFT, top, RIGHT + SEAT_WIDTH - LEFT, bottom - top)


def _column(top: int, bottom: int, right: int = RIGHT - 6) -> Box:
    left = LEFT + SEAT_WIDTH + 6
    return Box(left, top, right - left, bottom - top)


_ACROSS = [(LEFT, TOP), (MIDDLE, TOP), (RIGHT, TOP)]
_SIDES = _ACROSS[::2]

_WEST, _EAST = [(LEFT, 488), (LEFT, 290)], [(RIGHT, 290), (RIGHT, 488)]

_WATCHED = {
    2: _ring(256, _SIDES, _band(352, BOTTOM)),
    3: _ring(256, _ACROSS, _band(352, BOTTOM)),
    4: _ring(284, [(LEFT, 394), *_SIDES, (RIGHT, 394)], _column(TOP, BOTTOM)),
    5: _ring(194, [*_WEST, *_SIDES, _EAST[0]], _column(TOP, BOTTOM)),
    6: _ring(194, [*_WEST, *_SIDES, *_EAST], _column(TOP, BOTTOM)),
    7: _ring(194, [*_WEST, *_ACROSS, *_EAST], _column(290, BOTTOM)),
    8: _ring(194, [*_WEST, *_ACROSS, *_EAST, (MIDDLE, 488)], _column(290, 484)),
}

_SEVEN = [(0, 548), (0, 322), (0, 96), (1, 96), (2, 96), (2, 322), (2, 548)]
_WATCHED_CROWD = {
    7: _crowd(_SEVEN, _column(236, 670)),
    8: _crowd([*_SEVEN, (1, 548)], _column(230, 540)),
}

_OWN, _LOW_LEFT, _LOW_RIGHT = (LEFT, 478), (LEFT, 284), (RIGHT, 284)
_FACING = _ring(204, [_OWN, (LEFT, TOP)], _band(224, 466))
_UP, _DOWN = [(0, 520), (0, 368), (0, 230), (0, TOP)], [(2, TOP), (2, 230), (2, 368)]
_PLAYED = {
    2: _FACING._replace(
        seats=(_FACING.seats[0], _FACING.seats[1]._replace(height=130)),
        holdings=(_FACING.holdings[0], HAND._replace(y=TOP + 4, height=110)),
    ),
    3: _ring(300, [_OWN, *_SIDES], _column(TOP, 466)),
    4: _ring(192, [_OWN, *_ACROSS], _band(290, 466)),
    5: _ring(188, [_OWN, _LOW_LEFT, *_SIDES, _LOW_RIGHT], _column(TOP, 466)),
    6: _ring(188, [_OWN, _LOW_LEFT, *_ACROSS, _LOW_RIGHT], _column(286, 466)),
    7: _crowd([*_UP, *_DOWN], _column(TOP + 20, 480)),
    8: _crowd([*_UP, (1, TOP), *_DOWN], _column(222, 498)),
}

_WIDE_HAND = _band(476, 680)
_BESIDE = _column(286, 466, RIGHT + SEAT_WIDTH)
_HOARDING = {
    2: _ring(188, _SIDES, _column(TOP, 284), _band(290, 680)),
    3: _ring(188, [_LOW_LEFT, *_SIDES], _BESIDE, _WIDE_HAND),
    4: _ring(188, [_LOW_LEFT, *_ACROSS], _BESIDE, _WIDE_HAND),
    5: _ring(188, [_LOW_LEFT, *_ACROSS, _LOW_RIGHT], _column(286, 466), _WIDE_HAND),
}
