"""Someone's wish to be told of the lobbies that open in a channel."""

from dataclasses import dataclass

from rules import Game

DAILY_CAPS = (1, 3, 5, 10)  # to choose from
USUAL_CAP = 5


@dataclass(frozen=True)
class Alert:
    user_id: int
    guild_id: int
    channel_id: int
    games: tuple[str, ...] = ()  # their ids; empty for any
    is_standing: bool = True  # one from an earlier release tells once, as it promised to

    def is_for(self, game: Game) -> bool:
        return not self.games or game.id in self.games


def share_of_one_host(cap: int) -> int:
    """Half, rounded up, so that opening and closing lobbies cannot use up someone's day."""
    return (cap + 1) // 2
