"""The tokens of a channel's answered requests, and the follow-ups that each has left."""

import math
from dataclasses import dataclass, field, replace

import discord
from cachetools import TTLCache

from bot.chat.api.internals import interaction_webhook
from bot.chat.replies import TOKEN_SECONDS, Token
from bot.runtime.forwarded import ForwardedRequest
from bot.runtime.games.tables import Clock

KEPT_EACH = 2  # of one person's tokens


@dataclass
class SpareToken:
    user_id: int
    token: Token = field(repr=False)
    follow_ups: int
    may_post: bool

    @property
    def for_own_message(self) -> Token:
        return replace(self.token, is_own=True)


class SpareTokens:
    """Kept by channel, so that a rematch has those of the game before. Only ever in memory."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._spares = TTLCache[int, list[SpareToken]](
            math.inf, TOKEN_SECONDS, clock
        )  # newest first

    def token_of(self, forwarded: ForwardedRequest) -> Token:
        webhook = interaction_webhook(self._client, forwarded.token)
        return Token(webhook, forwarded.received_at, in_dm=False)

    def keep(self, channel_id: int, forwarded: ForwardedRequest) -> SpareToken:
        token, user_id = self.token_of(forwarded), forwarded.user_id
        spare = SpareToken(user_id, token, forwarded.follow_ups, forwarded.may_post)
        spares = [spare, *self._usable(channel_id)]
        surplus = [one for one in spares if one.user_id == user_id][KEPT_EACH:]
        self._spares[channel_id] = [one for one in spares if one not in surplus]
        return spare

    def to_tell(self, channel_id: int, user_id: int) -> SpareToken | None:
        """Only someone's own token can send what they alone see."""
        return next((one for one in self._usable(channel_id) if one.user_id == user_id), None)

    def to_post(self, channel_id: int, *, keeping: int = 0) -> SpareToken | None:
        """The newest that everyone would see, if it has more than `keeping` follow-ups."""
        usable = self._usable(channel_id)
        return next((one for one in usable if one.may_post and one.follow_ups > keeping), None)

    def forget(self, channel_id: int, token: Token) -> None:
        """Discord no longer takes it."""
        for spare in self._usable(channel_id):
            if spare.token.webhook is token.webhook:
                spare.follow_ups = 0

    def _usable(self, channel_id: int) -> list[SpareToken]:
        spares, now = self._spares.get(channel_id, []), self._clock()
        return [one for one in spares if one.follow_ups > 0 and one.token.is_fresh(now)]
