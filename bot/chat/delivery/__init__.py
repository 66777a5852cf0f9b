"""Keeps messages in step with tables. Nothing outside this package holds a message's state.

A table reaches its players in one of three ways, each a `TableDelivery`: `by_bot`, `by_token` and
`daily`. `Delivery.of` chooses among them.
"""

from bot.chat.delivery.clicked import ClickedMessage
from bot.chat.delivery.delivery import Delivery
from bot.chat.delivery.posts import Posts, Undelivered

__all__ = ["ClickedMessage", "Delivery", "Posts", "Undelivered"]
