"""The tokens that a channel's people have lent, and the follow-ups that each has left."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from cachetools import TTLCache

from bot.chat.replies import TOKEN_SECONDS, Token
from bot.runtime.games.tables import Clock
from bot.runtime.handover import Handover

KEPT_EACH = 2  # of one person's tokens


@dataclass
class Loan:
    user_id: int
    token: Token = field(repr=False)
    follow_ups: int
    may_post: bool

    @property
    def for_own_message(self) -> Token:
        return replace(self.token, is_own=True)


class Tokens:
    """Kept by channel, so that a rematch has those of the game before. Only ever in memory."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._loans = TTLCache[int, list[Loan]](math.inf, TOKEN_SECONDS, clock)  # newest first

    def lend(self, channel_id: int, handover: Handover) -> Loan:
        application_id, user_id = self._client.application_id or 0, handover.user_id
        # As discord.py makes an interaction's own. `Webhook.partial` could send nothing private.
        kind = discord.WebhookType.application.value
        facts: Any = {"id": application_id, "type": kind, "token": handover.token}
        webhook = discord.Webhook.from_state(facts, self._client._connection)
        token = Token(webhook, handover.received_at, in_dm=False)
        loan = Loan(user_id, token, handover.follow_ups, handover.may_post)
        loans = [loan, *self._usable(channel_id)]
        surplus = [one for one in loans if one.user_id == user_id][KEPT_EACH:]
        self._loans[channel_id] = [one for one in loans if one not in surplus]
        return loan

    def to_tell(self, channel_id: int, user_id: int) -> Loan | None:
        """Only someone's own token can send what they alone see."""
        return next((one for one in self._usable(channel_id) if one.user_id == user_id), None)

    def to_post(self, channel_id: int, *, keeping: int = 0) -> Loan | None:
        """The newest that everyone would see, if it has more than `keeping` follow-ups."""
        usable = self._usable(channel_id)
        return next((one for one in usable if one.may_post and one.follow_ups > keeping), None)

    def forget(self, channel_id: int, token: Token) -> None:
        """Discord no longer takes it."""
        for loan in self._usable(channel_id):
            if loan.token.webhook is token.webhook:
                loan.follow_ups = 0

    def _usable(self, channel_id: int) -> list[Loan]:
        loans, now = self._loans.get(channel_id, []), self._clock()
        return [one for one in loans if one.follow_ups > 0 and one.token.is_fresh(now)]
