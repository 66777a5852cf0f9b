"""Recording a game's results, and adding them to the running totals."""

from dataclasses import replace
from itertools import permutations

from bot.season.points import for_beating
from bot.store.database import Transaction
from bot.store.games.stats import STANDING, standing_from
from bot.store.season.earning import award
from bot.table.model import RatingChange, Table
from bot.table.moves import hints
from bot.table.results.among_people import Meeting, meetings
from bot.table.results.outcomes import Outcome, Player, Result, Share, Verdict, judge
from bot.table.results.ratings import AI_RATINGS, Rating, Standing, rated


async def record(
    transaction: Transaction, old: Table, new: Table, now: float
) -> list[RatingChange]:
    """For the transaction that ends a game, once its last moves are written.

    Returns the changes of rating that its result may show.
    """
    verdict = judge(old, new, await _shares(transaction, new))
    if not (verdict.results or verdict.spared):
        return []
    # Rows are always written in the same order, so that two games which end at once take turns.
    await transaction.run_many(
        "INSERT INTO results (table_id, user_id, guild_id, outcome, ended_at)"
        " VALUES (?, ?, ?, ?, ?)",
        [(new.id, one.user_id, new.guild_id, one.outcome.value, now) for one in verdict.results],
    )
    await _lock_standings(transaction, new, verdict)
    results = [await _less_spared(transaction, new, one) for one in verdict.results]
    verdict = replace(verdict, results=results)
    if met := meetings(new, results):
        await _add_to_season(transaction, new, met, now)  # by the ratings before this game
        await _add_among_people(transaction, new, met)
    changes = await _add_to_standings(transaction, new, verdict)
    if new.game.has_levels:
        await _add_against_ai(transaction, new, verdict)
    await _add_head_to_head(transaction, new, results)
    unlisted = "SELECT 1 FROM unlisted WHERE user_id = ?"
    return [one for one in changes if not await transaction.rows(unlisted, one.user_id)]


async def _less_spared(transaction: Transaction, table: Table, result: Result) -> Result:
    """Each loss that someone was spared leaves one win unrated, so a friend's `/end` is no gain."""
    if not (result.outcome is Outcome.WON and result.is_rated and result.may_gain):
        return result
    was_spared = await transaction.run(
        "UPDATE standings SET spared = spared - 1"
        " WHERE user_id = ? AND guild_id = ? AND game = ? AND spared > 0",
        *(result.user_id, table.guild_id, table.game.id),
    )
    return replace(result, may_gain=not was_spared)


async def _shares(transaction: Transaction, table: Table) -> list[Share]:
    """Moves that AI players made for everyone, once time was up, are nobody's."""
    end = table.revision if table.played_out_at is None else table.played_out_at
    rows = await transaction.rows(
        "SELECT seat, user_id, made, (SELECT COUNT(*) FROM moves"
        "  WHERE table_id = ? AND moves.seat = shares.seat AND number < shares.began)"
        " FROM (SELECT seat, user_id, COUNT(*) AS made, MIN(number) AS began FROM moves"
        "  WHERE table_id = ? AND number < ? GROUP BY seat, user_id) AS shares ORDER BY began",
        *(table.id, table.id, end),
    )
    return [Share(*row) for row in rows]


async def _add_to_standings(
    transaction: Transaction, table: Table, verdict: Verdict
) -> list[RatingChange]:
    people = {one for lineup in verdict.lineups for one in lineup if isinstance(one, int)}
    before = {user_id: await _standing(transaction, table, user_id) for user_id in people}
    ratings: dict[Player, Rating] = {user_id: one.rating for user_id, one in before.items()}
    ratings.update(AI_RATINGS.items())
    # Someone with no rated game keeps a merit of 0, and so is listed after all who have one.
    merit = "COALESCE(?, merit)" if table.game.has_levels else "? - won_before"
    changes = []
    for result in verdict.results:
        was, rating = before[result.user_id], _rating(table, verdict, result, ratings)
        new = was.after(result.outcome, rating or was.rating)
        if rating:
            changes.append(RatingChange(result.user_id, was.rating.points, rating.points))
        await transaction.run(
            "UPDATE standings SET played = ?, won = ?, streak = ?, best_streak = ?, mu = ?,"
            f" sigma = ?, merit = {merit} WHERE user_id = ? AND guild_id = ? AND game = ?",
            *(new.played, new.won, new.streak, new.best_streak, new.rating.mu, new.rating.sigma),
            (rating and rating.points) if table.game.has_levels else new.won,
            *(result.user_id, table.guild_id, table.game.id),
        )
    return changes


async def _add_to_season(
    transaction: Transaction, table: Table, met: list[Meeting], now: float
) -> None:
    """A night's games earn their points through the night."""
    earned = [
        for_beating(person, rival_id, (await _standing(transaction, table, rival_id)).rating)
        for one in met
        if not table.tag and (person := table.person(one.result.user_id))
        for rival_id in one.earned_against
    ]
    await award(transaction, table.guild_id, now, earned)


async def _add_among_people(transaction: Transaction, table: Table, met: list[Meeting]) -> None:
    theirs, known = "WHERE user_id = ? AND guild_id = ? AND game = ?", {}
    for user_id in (one.result.user_id for one in met):
        sql = f"SELECT people_mu, people_sigma FROM standings {theirs} AND people_mu IS NOT NULL"
        rows = await transaction.rows(sql, user_id, table.guild_id, table.game.id)
        known[user_id] = Rating(*rows[0]) if rows else Rating()
    for one in met:
        key, won = (one.result.user_id, table.guild_id, table.game.id), int(one.is_won)
        await transaction.run(
            "UPDATE standings SET people_played = people_played + 1, people_won = people_won + ?,"
            f" people_merit = people_merit + ? {theirs}",
            *(won, 0 if table.game.has_levels else won, *key),
        )
        if table.is_rated and (new := one.rating(known, table.pace.luck(table.options))):
            sql = f"UPDATE standings SET people_mu = ?, people_sigma = ?, people_merit = ? {theirs}"
            await transaction.run(sql, new.mu, new.sigma, new.points, *key)


async def _lock_standings(transaction: Transaction, table: Table, verdict: Verdict) -> None:
    """Writing to a row first keeps others from changing it between our reading and our sums."""
    names, fresh = {person.id: person.name for person in table.people}, Rating()
    spared = {one.user_id: 0 for one in verdict.results} | dict.fromkeys(verdict.spared, 1)
    await transaction.run_many(
        f"INSERT INTO standings (user_id, guild_id, game, name, spared, merit, {STANDING})"
        " VALUES (?, ?, ?, ?, ?, 0, 0, 0, 0, 0, ?, ?) ON CONFLICT (user_id, guild_id, game)"
        " DO UPDATE SET name = COALESCE(NULLIF(excluded.name, ''), standings.name),"
        " spared = standings.spared + excluded.spared",
        [
            (one, table.guild_id, table.game.id, names.get(one, ""), count, fresh.mu, fresh.sigma)
            for one, count in sorted(spared.items())
        ],
    )


async def _standing(transaction: Transaction, table: Table, user_id: int) -> Standing:
    rows = await transaction.rows(
        f"SELECT {STANDING} FROM standings WHERE user_id = ? AND guild_id = ? AND game = ?",
        *(user_id, table.guild_id, table.game.id),
    )
    return standing_from(rows[0]) if rows else Standing()


def _rating(
    table: Table, verdict: Verdict, result: Result, known: dict[Player, Rating]
) -> Rating | None:
    """None if it does not count. A seat that changed hands is beaten as its weakest player."""
    if not result.is_rated:
        return None

    def ranked(seat: int) -> list[Rating]:
        return sorted(map(known.__getitem__, verdict.lineups[seat]), key=lambda one: one.mu)

    def as_played(seat: int) -> Rating:
        """Hints are Hard's moves, so losing to them costs no more than losing to Hard."""
        players = [verdict.mainly[seat], *["hard"] * hints.was_helped(table, seat)]
        return max(map(known.__getitem__, players), key=lambda one: one.mu)

    mine, (ahead, beaten) = known[result.user_id], result.placing
    partners = [seat for seat in table.side_of(result.seat) if seat != result.seat]
    new = rated(
        mine,
        [ranked(seat)[-1] if beaten else as_played(seat) for seat in partners],
        [[as_played(seat) for seat in side] for side in ahead],
        [[ranked(seat)[0] for seat in side] for side in beaten],
        table.pace.luck(table.options),
    )
    return new if result.may_gain or new.mu < mine.mu else None


def _levels_met(table: Table, verdict: Verdict, result: Result) -> set[str]:
    """Those that a result counts against. A win takes a seat in which no person ever sat."""
    if result.outcome is Outcome.WON:
        beaten = (seat for side in result.placing.beaten for seat in side if result.may_gain)
        seats = [seat for seat in beaten if verdict.lineups[seat] == {verdict.mainly[seat]}]
    else:
        seats = [seat for seat in range(len(table.seats)) if seat not in table.side_of(result.seat)]
    return {level for seat in seats if isinstance(level := verdict.mainly[seat], str)}


async def _add_against_ai(transaction: Transaction, table: Table, verdict: Verdict) -> None:
    rows = [
        (result.user_id, table.guild_id, level, int(result.outcome is Outcome.WON))
        for result in verdict.results
        for level in _levels_met(table, verdict, result)
    ]
    await transaction.run_many(
        "INSERT INTO against_ai (user_id, guild_id, level, played, won) VALUES (?, ?, ?, 1, ?)"
        " ON CONFLICT (user_id, guild_id, level)"
        " DO UPDATE SET played = against_ai.played + 1, won = against_ai.won + excluded.won",
        sorted(rows),
    )


async def _add_head_to_head(transaction: Transaction, table: Table, results: list[Result]) -> None:
    await transaction.run_many(
        "INSERT INTO head_to_head (user_id, guild_id, other_id, played, won, lost)"
        " VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (user_id, guild_id, other_id)"
        " DO UPDATE SET played = head_to_head.played + 1,"
        " won = head_to_head.won + excluded.won, lost = head_to_head.lost + excluded.lost",
        [
            (one.user_id, table.guild_id, other.user_id, _beat(one, other), _beat(other, one))
            for one, other in permutations(results, 2)
            if other.seat not in table.side_of(one.seat)
        ],
    )


def _beat(one: Result, other: Result) -> int:
    return int(one.outcome is Outcome.WON and other.outcome is Outcome.LOST)
