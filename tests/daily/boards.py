"""The fullest boards, for holding the daily deal's pages to Discord's limits."""

from dataclasses import replace

from bot.daily.board import Board, Stage, Try
from bot.daily.deal import Deal
from bot.pages.daily.page import Yesterday


def fullest(pack, ended, names):
    game, person = ended.game, ended.people[0]
    deal = Deal(1, 740000, 2e9, game.id, game.version, ended.options.as_dict(), b"", -9999)
    people = [replace(person, id=99 - at, name=names[at % len(names)]) for at in range(99)]
    board = Board(deal, [Try(one, ended.id, Stage.FINISHED, -9999, 9999) for one in people])
    return {
        "board": [board],
        "result": [board.tries[-1]],
        "best": [ended],
        "yesterday": [Yesterday(game, board, ended, replace(ended, id="f" * 12), pack)],
    }
