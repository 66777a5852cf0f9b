"""A night of 100 under the loopback server's rate limits: from Start to every hand delivered."""

import argparse
import asyncio
import sys
import time

from tests.bench.reporting import figure, hardware, positive
from tests.loopback import screen
from tests.loopback.club import open_club
from tests.loopback.party import Party
from tests.loopback.waiting import until
from tests.packs import PACKS

TARGET_SECONDS = 30
MOST_429S = 5


def is_dealt(party: Party, game: str) -> bool:
    """Whether every table is on show, and in a game with hands, everyone has theirs."""
    shown = [thread.messages.values() for thread in party.threads]
    calls = "".join(message.content for messages in shown for message in messages)
    has_hands = PACKS[game].controls.has_secret_hand
    return all(any(map(screen.table_of, messages)) for messages in shown) and all(
        party.hand_of(user) if has_hands else f"<@{user.id}>" in calls for user in party.people
    )


async def run(game: str, people: int) -> bool:
    async with open_club(ai_pause=1) as club:
        party, statuses = club.add_party(people, game=game), club.discord.statuses
        await club.start()
        message = await party.sign_up()
        before, began = statuses.copy(), time.monotonic()
        club.discord.press(party.people[0], message, message.button("Start"))
        await until(lambda: is_dealt(party, game), "every hand", 120, every=0.1)
        seconds, answers = time.monotonic() - began, statuses - before
        faults = club.discord.mistakes + club.bots[0].errors

    print(f"{game}: {people} people at {len(party.threads)} tables, {answers.total()} requests")
    met = [
        figure(
            "From Start to every hand",
            f"{seconds:.1f} s",
            f"under {TARGET_SECONDS} s",
            met=seconds < TARGET_SECONDS,
        ),
        figure(
            "Answers of 429",
            str(answers[429]),
            f"at most {MOST_429S}",
            met=answers[429] <= MOST_429S,
        ),
        figure("Errors", str(len(faults)), "none", met=not faults),
    ]
    print(*faults[:5], sep="\n", end="\n" * bool(faults))
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=positive, default=100)
    parser.add_argument("--games", nargs="+", choices=PACKS, default=["crazy-eights", "frogs"])
    chosen = parser.parse_args()
    print(hardware())
    met = [asyncio.run(run(game, chosen.people)) for game in chosen.games]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
