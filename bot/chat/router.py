"""From a command or a custom id to its handler: who may ask, and what an error is answered with.

Clicks are routed by custom id, not by `DynamicItem`. discord.py drops a dynamic item's click
unanswered once its button has been edited away, as after the first of two quick taps.
"""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

import discord

from bot.chat.api.fallbacks import Fallbacks
from bot.chat.api.faults import DISCORD_ERRORS, Fault, fault_of, in_brief
from bot.chat.commands.feature import Click, Command, Feature, Route
from bot.chat.delivery import ClickedMessage, Delivery
from bot.chat.people.access import Access
from bot.chat.people.languages import Languages
from bot.chat.people.permissions import managed_server, require_may_take_part
from bot.chat.people.servers import Servers
from bot.chat.replies import Reply
from bot.chat.request import Request
from bot.chat.slash.installs import server_link
from bot.pages.controls import ids
from bot.pages.controls.ids import Action, Who
from bot.pages.lifetimes import Topic
from bot.pages.lobby.setup import closed_setup_page
from bot.pages.refusals import explain
from bot.runtime.allowance import Limits
from bot.runtime.games.tables import Tables
from bot.store.database import StoreError
from bot.table.model import Phase, Table
from bot.table.refusal import Refusal, Why

log = logging.getLogger(__name__)

_HOSTED_PHASE = {Who.LOBBY_HOST: Phase.LOBBY, Who.GAME_HOST: Phase.PLAYING}
# The refusals that soon stop mattering. Most of them answer the second half of a double tap.
_TOPICS = {
    Why.NOT_YOUR_TURN: Topic.NOT_YOUR_TURN,
    Why.ALREADY_SEATED: Topic.DONE,
    Why.ALREADY_STARTED: Topic.DONE,
}


class Router:
    def __init__(
        self,
        features: Iterable[Feature],
        tables: Tables,
        delivery: Delivery,
        servers: Servers,
        access: Access,
        limits: Limits,
        fallbacks: Fallbacks,
        languages: Languages,
    ) -> None:
        self.handlers: dict[Route, Callable[..., Awaitable[None]]] = {
            route: getattr(feature, method)
            for feature in features
            for route, method in feature.routes().items()
        }
        self._tables = tables
        self._delivery = delivery
        self._servers = servers
        self._access = access
        self._limits = limits
        self._fallbacks = fallbacks
        self._languages = languages

    async def command(
        self, interaction: discord.Interaction, command: Command, /, *args: object, **values: object
    ) -> None:
        async with self._answering(interaction) as request:
            self._limits.presses.spend(request.user_id)
            if not command.is_per_game:
                await request.reply.think()
            # Someone who only leaves, or asks to be forgotten, is not noted down for it.
            await self._languages.learn(
                request, remember=not command.is_a_right, only_looks=not command.posts
            )
            if not command.anywhere:
                _require_bot(request)
            if command.managers_only:
                managed_server(interaction)
            elif command.moderators_only:
                await self._servers.require_moderator(request)
            elif not command.is_a_right:
                await self._servers.require_not_barred(request.guild_id, request.user_id)
            if command.posts:
                require_may_take_part(interaction)
            await self.handlers[command](request, *args, **values)

    async def unknown_command(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction):
            raise Refusal(Why.UNKNOWN_COMMAND)

    async def click(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as request:
            self._limits.presses.spend(request.user_id)
            table_id, action = ids.parse(interaction.custom_id or "")
            if not action.opens_form:
                await request.reply.acknowledge()
            table = await self._table_in_their_language(request, table_id, action)
            message = ClickedMessage()
            if not action.anywhere:
                _require_bot(request, table)
            if table and not action.opens_form:
                _check_place(request, table, action)
            await self._check_standing(request, table, action)
            if table and not action.opens_form:
                request.reply.note_table(table)
                delivery = self._delivery.of(table)
                message = await delivery.clicked(request, table, is_on_hand=action.is_on_hand)
            try:
                if table and _is_on_closed_setup(request, table, action):
                    await request.reply.replace(closed_setup_page(request.words), Topic.DONE)
                    return
                by = await self._check_who(request, table, action)
                click = Click(interaction, request.reply, table, message, by)
                await self.handlers[type(action)](click, action)
            finally:
                message.finish()

    async def _table_in_their_language(
        self, request: Request, table_id: str | None, action: Action
    ) -> Table | None:
        """Most clicks are moves by people whose language is known, and those cost no query."""
        table = None
        if table_id and self._languages.is_known(request):
            table = await self._tables.get(table_id)
        if table and self._languages.is_known(request, table):
            return table
        await self._languages.learn(request, remember=not action.is_a_right)
        return await self._tables.get(table_id) if table_id else None

    async def _check_standing(self, request: Request, table: Table | None, action: Action) -> None:
        """Whether the server lets them. A moderator's own controls have their own check."""
        if action.is_a_right or action.who in (Who.MANAGER, Who.MODERATOR):
            return
        await self._servers.require_not_barred(request.guild_id, request.user_id)
        if table and not (action.only_reads and request.guild_id):
            await self._access.require(request, table, afresh=action.posts)

    async def _check_who(self, request: Request, table: Table | None, action: Action) -> int:
        """Returns in whose name the click is made."""
        if action.who is Who.MANAGER:
            managed_server(request.interaction)
        elif action.who is Who.MODERATOR:
            await self._servers.require_moderator(request)
        elif table and action.who in _HOSTED_PHASE:
            table.require(_HOSTED_PHASE[action.who])
            may_stand_in = action.who is Who.LOBBY_HOST and request.user_id != table.host_id
            if may_stand_in and await self._moderates(request, table):
                return table.host_id
            table.require_host(request.user_id)
        return request.user_id

    async def _moderates(self, request: Request, table: Table) -> bool:
        return request.guild_id == table.server_id and await self._servers.may_moderate(request)

    @asynccontextmanager
    async def _answering(self, interaction: discord.Interaction) -> AsyncIterator[Request]:
        words = self._languages.guess(interaction)
        request = Request(interaction, Reply(interaction, self._fallbacks, words))
        try:
            yield request
        except Refusal as refusal:
            await request.reply.send(explain(request.words, refusal), _TOPICS.get(refusal.why))
        except StoreError as error:
            log.warning("A request was refused, as the database failed: %s", error)
            await request.reply.send(request.say("reply-not-saved"))
        except DISCORD_ERRORS as error:
            log.warning("A request was cut short by Discord: %s", in_brief(error))
            is_passing = fault_of(error) is Fault.PASSING
            await request.reply.send(
                request.say("fallback-no-answer" if is_passing else "fallback-not-allowed")
            )
        except Exception:
            table_id = ids.table_named(interaction.custom_id or "") or "unknown"
            log.exception("Table %s, channel %s: a request failed", table_id, request.channel_id)
            await request.reply.send(request.say("reply-went-wrong"))
        finally:
            await self._delivery.answered(request)


def _require_bot(request: Request, table: Table | None = None) -> None:
    """For whatever has not declared that it works with interaction tokens alone."""
    if request.is_bot_absent or (table and not table.can.use_bot):
        raise Refusal(Why.NEEDS_BOT, link=server_link(request.interaction.application_id))


def _check_place(request: Request, table: Table, action: Action) -> None:
    if table.is_daily:
        _check_daily(request, table, action)
        return
    is_here = request.is_at(table)
    is_own_dm = request.in_own_dm and table.has_played(request.user_id) and table.can.send_dms
    is_in_reach = action.reaches_server and request.interaction.guild_id == table.guild_id
    if not (is_here or is_own_dm or is_in_reach):
        raise Refusal(Why.TABLE_ELSEWHERE)


def _check_daily(request: Request, table: Table, action: Action) -> None:
    """It has no channel, and nothing but its player's panel and, in time, its replay."""
    if request.home_id != table.guild_id:
        raise Refusal(Why.TABLE_ELSEWHERE)
    is_theirs = table.seat_of(request.user_id) is not None
    if action.only_reads and (is_theirs or not table.in_dm):
        return
    if not (is_theirs and action.is_on_hand) or action.posts:
        raise Refusal(Why.NOT_IN_DAILY)


def _is_on_closed_setup(request: Request, table: Table, action: Action) -> bool:
    if action.who is not Who.LOBBY_HOST or table.phase in (Phase.DRAFT, Phase.LOBBY):
        return False
    clicked = request.interaction.message
    return clicked is not None and clicked.flags.ephemeral
