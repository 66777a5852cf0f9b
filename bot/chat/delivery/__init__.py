"""Keeps messages in step with tables. Nothing outside this package holds a message's state."""

from bot.chat.delivery.delivery import Delivery
from bot.chat.delivery.posts import Posts, Undelivered
from bot.chat.delivery.presses import Press

__all__ = ["Delivery", "Posts", "Press", "Undelivered"]
