"""Whether moves can be saved. While they cannot, the host is told and nobody's time runs out."""

import logging
from collections.abc import Callable

from bot.store.database import Engine, Lost, StoreError
from bot.store.health.trial import try_writing
from bot.tools.alarm import Alarm
from bot.tools.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


class SaveWatch:
    def __init__(
        self, database: Engine, clock: Callable[[], float], on_change: Callable[[], None]
    ) -> None:
        self.trouble: str | None = None
        self._database = database
        self._clock = clock
        self._on_change = on_change
        self._tasks = Tasks()
        self._alarm = Alarm(clock, self._start_trial)
        self._is_trying = False
        self._is_over = False
        database.on_failure = self._note_failure

    async def close(self) -> None:
        self._is_over = True
        self._alarm.clear()
        await self._tasks.stop()

    def _note_failure(self, error: StoreError) -> None:
        if self._is_over:
            return
        if isinstance(error, Lost):
            self._is_over = True
            self._stop_play(error)
        elif not self.trouble:
            self._start_trial()  # one failure may have been one statement's, or one connection's

    def _start_trial(self) -> None:
        if not self._is_trying:
            self._is_trying = True
            self._tasks.start(self._try_saving())

    async def _try_saving(self) -> None:
        try:
            await try_writing(self._database)
        except StoreError as error:
            if not self._is_over:
                self._alarm.set(self._clock() + RETRY_SECONDS)
                if not self.trouble:
                    self._stop_play(error)
        else:
            if self.trouble:
                log.info("Moves are being saved again.")
                self.trouble = None
                self._on_change()
        finally:
            self._is_trying = False

    def _stop_play(self, error: StoreError) -> None:
        log.error("No move is being taken. %s", error)
        self.trouble = str(error)
        self._on_change()
