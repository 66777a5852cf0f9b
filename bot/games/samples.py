"""Pictures from all through one game that AI players play, for its author to look at."""

from collections.abc import Iterator
from random import Random

from bot.games.pack import GamePack
from bot.wording import Words
from render import Look, Player, draw_lobby, draw_replay, draw_table
from rules import Match
from rules.ai import choose_move
from rules.arena import MAX_GAME_MOVES
from rules.replay import spread

OWN_TURNS = 6
PLAYERS = (
    Player("Alice", "🦊"),
    Player("Bolt", "🤖", is_ai=True),
    Player("Marguerite de la Tour", "🐼"),
    Player("さくら", "🐸"),
    Player("Дмитрий", "🦉"),
    Player("Ember", "🐲", is_ai=True),
    Player("Kwame", "🦁"),
    Player("Zoë", "🐙"),
)


def moments(pack: GamePack, start: Match, words: Words) -> Iterator[tuple[str, bytes]]:
    """Each with a caption."""
    positions, seats = _played(pack, start), range(start.options.players)
    players, look, scene = PLAYERS[: len(seats)], Look(words=words), pack.scene
    first_hand = [one for one in positions if one.hand_number == start.hand_number]
    own = [one for one in first_hand if one.turn == 0] or first_hand
    middle = first_hand[len(first_hand) // 2]
    views = {
        f"Move {own[at].move_count + 1}": own[at].view(0) for at in spread(len(own) - 1, OWN_TURNS)
    }
    views |= {
        "Out of turn": middle.view(seats[(middle.turn or 0) - 1]),
        "Spectator": middle.view(None),
        "Score sheet": positions[-1].view(0).last_hand,
        "Result": positions[-1].view(0),
    }
    yield "Lobby", draw_lobby(pack.game, [*players[:-1], None], look, scene)
    for caption, view in views.items():
        if view:
            yield caption, draw_table(view, players, look, scene)
    yield "Replay", draw_replay([*map(middle.view, (None, *seats))], players, look, scene)


def _played(pack: GamePack, start: Match) -> list[Match]:
    positions, rng = [start], Random(start.seed)
    while (match := positions[-1]).turn is not None and len(positions) < MAX_GAME_MOVES:
        positions.append(match.play(choose_move(match.view(match.turn), "medium", rng, pack.ai)))
    return positions
