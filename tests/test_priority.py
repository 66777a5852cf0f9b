"""The queue that decides which frame goes next."""

import asyncio
from dataclasses import dataclass, field

import pytest

from bot.tools.priority import PrioritySemaphore


@dataclass
class Visitor:
    urgency: int
    on_hurried: object = None
    is_in: bool = False
    may_go: asyncio.Event = field(default_factory=asyncio.Event)

    async def visit(self, semaphore):
        async with semaphore.place(self):
            self.is_in = True
            await self.may_go.wait()

    async def leave(self):
        self.may_go.set()
        await let_all_run()


async def let_all_run():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.fixture
async def arrive():
    tasks = []

    async def arrive(semaphore, urgency):
        visitor = Visitor(urgency)
        visitor.task = asyncio.create_task(visitor.visit(semaphore))
        tasks.append(visitor.task)
        await let_all_run()
        return visitor

    yield arrive
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def test_a_free_place_goes_to_whoever_is_most_urgent_by_then(arrive):
    semaphore = PrioritySemaphore(1)
    first, early, late = [await arrive(semaphore, urgency) for urgency in (3, 1, 2)]
    late.urgency = 0
    late.on_hurried()

    await first.leave()

    assert (early.is_in, late.is_in) == (False, True)


async def test_those_who_can_wait_never_hold_up_the_urgent(arrive):
    semaphore = PrioritySemaphore(2, kept=1, kept_for=1)
    inside, outside, urgent = [await arrive(semaphore, urgency) for urgency in (2, 2, 1)]
    assert (inside.is_in, outside.is_in, urgent.is_in) == (True, False, True)

    await urgent.leave()
    assert not outside.is_in

    await inside.leave()
    assert outside.is_in


async def test_a_waiter_who_gives_up_costs_no_place(arrive):
    semaphore = PrioritySemaphore(1)
    first, quitter, last = [await arrive(semaphore, 0) for _ in range(3)]
    quitter.task.cancel()

    await first.leave()

    assert last.is_in
    assert semaphore.backlog == 0


async def test_among_equals_the_oldest_goes_first(arrive):
    semaphore = PrioritySemaphore(1)
    visitors = [await arrive(semaphore, 1) for _ in range(4)]
    for count, visitor in enumerate(visitors, 1):
        assert [one.is_in for one in visitors] == [True] * count + [False] * (4 - count)
        await visitor.leave()


async def test_the_oldest_get_a_small_share_however_many_urgent_ones_come(arrive):
    semaphore = PrioritySemaphore(1)
    inside = await arrive(semaphore, 0)
    waiting = [await arrive(semaphore, urgency) for urgency in (3, 2, 2, *[1] * 100)]
    served = []

    for _ in range(80):
        await inside.leave()
        [inside] = [one for one in waiting if one.is_in and not one.may_go.is_set()]
        served.append(inside.urgency)

    assert [one for one in served if one > 1][:2] == [3, 2]
    assert served[:10] == [1] * 10 and served.count(1) > 72
