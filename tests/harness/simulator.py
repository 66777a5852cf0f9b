"""simcord, with time that does not depend on the speed of the machine.

simcord also fires each timer by the wall clock, and waits for any that would fire before its time
limit. So in a test that had run for 11 real seconds, a reminder set for 20 came due by itself.
"""

import simcord

SOON_SECONDS = 9  # shorter sleeps are waited out, and longer ones are left to `Room.wait`
HUNG_SECONDS = 120


class Simulator(simcord.Env):
    _acted_at = 0.0

    def __init__(self, *args, **how):
        super().__init__(*args, **how)
        self.locales = {}  # by user; simcord's own interactions are all in "en-US"
        emit = self.backend.emit

        def emit_in_locale(event, payload):
            if event == "INTERACTION_CREATE":
                user = payload.get("member", payload)["user"]
                payload["locale"] = self.locales.get(int(user["id"]), payload["locale"])
            emit(event, payload)

        self.backend.emit = emit_in_locale

    async def _settle_internal(self, **how):
        if not self._advancing:
            self._acted_at = self._virtual_time
        await super()._settle_internal(**how)

    def _schedule_timer(self, record, callback, args, schedule_context):
        is_waiting = self._operation_label == "advance_time"
        if record.when < (self._virtual_time if is_waiting else self._acted_at) + SOON_SECONDS:
            super()._schedule_timer(record, callback, args, schedule_context)
