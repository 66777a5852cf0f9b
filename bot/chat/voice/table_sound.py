"""Gives a table its music and sound effects, if it asked for them."""

from bot.chat.delivery import Delivery
from bot.chat.voice.connections import Voice
from bot.games.pack import GamePack, Packs
from bot.layout import page
from bot.sound import Effect
from bot.table.model import Phase, Table
from bot.tools.tasks import Tasks


class TableSound:
    def __init__(self, voice: Voice, delivery: Delivery, packs: Packs) -> None:
        self._voice = voice
        self._delivery = delivery
        self._packs = packs
        self._tasks = Tasks()
        self._playing: set[str] = set()

    async def watch(self, old: Table | None, new: Table) -> None:
        if not new.guild_id or not (new.setup.music or new.setup.sound):
            return
        if new.id in self._playing:
            for effect in effects(self._packs[new.game.id], old or new, new):
                self._voice.play(new.id, effect)
            if new.phase is not Phase.PLAYING:
                self._playing.remove(new.id)
                self._tasks.start(self._voice.leave(new.id))
        elif new.phase is Phase.PLAYING:
            self._playing.add(new.id)
            is_beginning = old is not None and old.phase is not Phase.PLAYING
            self._tasks.start(self._join(new, is_beginning=is_beginning))

    async def close(self) -> None:
        await self._tasks.stop()
        await self._voice.close()

    async def _join(self, table: Table, *, is_beginning: bool) -> None:
        """After a restart it joins again, but does not repeat why it cannot."""
        why_not = await self._voice.join(
            table_id=table.id,
            guild_id=table.guild_id,
            host_id=table.host_id,
            tune=self._packs[table.game.id].tune,
            music=table.setup.music,
            effects=table.setup.sound,
        )
        if is_beginning and why_not:
            words = self._packs.words(table.language_of(table.host_id))
            why = words.say("reply-silence", why=why_not.value)
            await self._delivery.tell(table, table.host_id, page(why))
        elif is_beginning:
            self._voice.play(table.id, Effect.DEAL)


def effects(pack: GamePack, old: Table, new: Table) -> list[Effect]:
    """The sounds of one change, each at most once. They come from what a spectator sees."""
    if new.phase is Phase.FINISHED:
        has_person_won = any(new.seats[at].person for at in new.dealt.winners)
        return [Effect.WIN if has_person_won else Effect.LOSE]
    if old.sheet and not new.sheet:
        return [Effect.DEAL]
    if not (made := new.revision - old.revision):
        return []
    view = new.dealt.view(None)
    steps = (view.last_hand if new.sheet else view).steps[-made:]
    sounds = (pack.controls.sound(event) for step in steps for event in step.events)
    return list(dict.fromkeys(filter(None, sounds)))
