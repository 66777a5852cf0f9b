"""The commands that are also in a member's context menu, under Apps."""

from bot.wording import Words

MEMBER_MENUS = ("invite", "stats")  # each is given that member, as its one option of that kind
LONGEST_NAME = 32
IN_MENU = "member menu"  # after a command, the `Place` of its name there


def menu_name(words: Words, command: str) -> str:
    return words.say(f"member-menu.{command}")[:LONGEST_NAME]
