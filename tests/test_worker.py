"""The helper process."""

from bot.tools.worker import Worker


async def test_a_function_that_prints_does_not_garble_its_answer():
    worker = Worker()
    try:
        assert await worker.call(print, "a game's own debugging") is None
        assert await worker.call(max, 1, 2) == 2
    finally:
        worker.close()
