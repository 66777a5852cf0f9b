"""Slash commands' options, and what is offered while typing them."""
