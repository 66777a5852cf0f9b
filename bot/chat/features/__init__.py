"""What people can ask for. Each module lists its slash `COMMANDS` and its click `ACTIONS`."""

from bot.chat.features import invitations, lobby, opening, playing, seats, setup

_MODULES = (opening, lobby, setup, invitations, playing, seats)

COMMANDS = [command for module in _MODULES for command in module.COMMANDS]
ACTIONS = {name: action for module in _MODULES for name, action in module.ACTIONS.items()}
