"""Keeps messages in step with tables. Nothing outside this package holds a message's state."""

from bot.chat.delivery.delivery import Delivery
from bot.chat.delivery.posts import Posts, Undelivered
from bot.chat.delivery.presses import ClickedMessage

__all__ = ["ClickedMessage", "Delivery", "Posts", "Undelivered"]
