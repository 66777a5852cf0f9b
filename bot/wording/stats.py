"""A player's card, and the leaderboards."""

from collections.abc import Sequence

from bot.store.stats import HeadToHead, Place, Stats, Wins
from bot.table.outcomes import Outcome
from bot.table.ratings import Standing
from bot.wording.grammar import count, listed, mention
from bot.wording.names import cleaned, escaped
from rules import GAMES, Game
from rules.ai import LEVELS

STATS = "See your games, wins and streaks here, or a friend's"
STATS_MEMBER = "Whose card to show, with how you two have done against each other"
LEADERBOARD = "See who leads this server in a game"
LEADERBOARD_GAME = "Which game; by default the one you play most"

PICK_GAME = "Pick a game"
HIDE_ME = "Leave me off"
SHOW_ME = "List me again"
HIDDEN = "-# You're off every leaderboard, and only you can see your stats."
NOBODY_YET = "Nobody is on this leaderboard yet. Finish a game with `/play` to be the first."
NO_GAMES_YET = "You have no results here yet. Finish a game with `/play`, and look again."

_HEADER = ("Game", "Played", "Won", "Streak", "Best", "Rating")
_NOTHING = "–"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def nothing_to_show(name: str) -> str:
    return f"{escaped(name)} has no results to show here."


def title(name: str) -> str:
    return f"{escaped(name)}'s card"


def scope(*, in_dm: bool) -> str:
    return "Games in this DM; each server has its own" if in_dm else "Games in this server"


def grid(stats: Stats) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [_HEADER]
    for game, one in _by_game(stats):
        rating = one.rating.points if game.has_levels else _NOTHING
        figures = (one.played, one.won, one.streak, one.best_streak, rating)
        rows.append((game.title, *map(str, figures)))
    return rows


def tiles(stats: Stats) -> list[tuple[str, str]]:
    levels = [(f"Wins v {level.title()}", stats.against_ai.get(level)) for level in LEVELS]
    return [
        (caption, f"{wins.won} of {wins.played}" if wins else _NOTHING)
        for caption, wins in [("All wins", _total(stats)), *levels]
    ]


def in_words(stats: Stats) -> list[str]:
    """All that the picture shows."""
    games = [
        f"{game.title}: {_record(one)}, streak {one.streak}, best {one.best_streak}"
        + (f", rated {one.rating.points}." if game.has_levels else ".")
        for game, one in _by_game(stats)
    ]
    levels = [
        f"Against {level.title()}: {_record(wins)}."
        for level in LEVELS
        if (wins := stats.against_ai.get(level))
    ]
    return [*games, *levels, f"In all: {_record(_total(stats))}."]


def lately(outcomes: Sequence[Outcome]) -> str:
    words = {Outcome.WON: "won", Outcome.LOST: "lost", Outcome.DRAWN: "drew"}
    return f"**Lately:** {', '.join(words[one] for one in outcomes)}." if outcomes else ""


def head_to_head(name: str, tally: HeadToHead) -> str:
    if not tally.played:
        return f"You and {escaped(name)} haven't played against each other here yet."
    level = tally.played - tally.won - tally.lost
    parts = [f"you won {tally.won}", f"{escaped(name)} won {tally.lost}"]
    parts += [f"{level} went to neither"] * bool(level)
    return f"**Head to head:** in {count(tally.played, 'game')}, {listed(parts)}."


def board_title(game: Game) -> str:
    return f"{game.title} leaderboard"


def ranked_by(game: Game) -> str:
    if game.has_levels:
        return "By rating: stronger opponents count for more"
    return "By wins, since it's all luck"


def place_line(game: Game, place: Place, *, is_reader: bool) -> str:
    name = escaped(cleaned(place.name)) or mention(place.user_id)
    rating = f"**{place.merit}** · " if game.has_levels else ""
    rank = _MEDALS[place.number] if place.won and place.number in _MEDALS else f"`{place.number}.`"
    return f"{rank} {name}{' (you)' * is_reader} · {rating}{_record(place)}"


def _record(one: Standing | Wins | Place) -> str:
    return f"{count(one.won, 'win')} in {count(one.played, 'game')}"


def _by_game(stats: Stats) -> list[tuple[Game, Standing]]:
    return [(game, stats.games[game.id]) for game in GAMES.values() if game.id in stats.games]


def _total(stats: Stats) -> Wins:
    games = stats.games.values()
    return Wins(sum(one.played for one in games), sum(one.won for one in games))
