"""Delivery with interaction tokens alone, where the bot cannot reach the channel."""
