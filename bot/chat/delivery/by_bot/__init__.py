"""Delivery with the bot's own requests, or with a click's token while that is fresh."""
