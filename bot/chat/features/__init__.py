"""What people can ask for. Each module here lists its slash `COMMANDS` and its click `ACTIONS`."""

from importlib import import_module
from pkgutil import iter_modules

from bot.chat.clicks import Action, Commands


def load() -> tuple[Commands, dict[str, Action]]:
    commands: Commands = []
    actions: dict[str, Action] = {}
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        if clash := actions.keys() & module.ACTIONS.keys():
            raise RuntimeError(f"{module.__name__} names actions that exist already: {clash}")
        commands += module.COMMANDS
        actions |= module.ACTIONS
    return commands, actions
