"""What a table can do, for each of the three ways in which it may reach its players.

Code outside `bot.chat.delivery` asks `table.can`, and not which way it is.
"""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Abilities:
    hold_channel: bool = True  # it has a message of its own there, and can be put away to free it
    use_bot: bool = True  # for the controls that do not work with interaction tokens alone
    send_dms: bool = True  # and so be played from outside its channel
    look_up_members: bool = True
    change_channel: bool = True
    mention_channel: bool = True
    play_sound: bool = True
    count_in_stats: bool = True  # and in ratings
    give_hints: bool = True
    show_deal_at_end: bool = True


BY_BOT = Abilities()

# The bot is not in the channel, which may even be a group DM.
BY_TOKEN = Abilities(
    use_bot=False,
    send_dms=False,
    look_up_members=False,
    change_channel=False,
    mention_channel=False,
    play_sound=False,
)

# One person plays on an ephemeral panel, with a deal that others are playing too.
DAILY = Abilities(
    hold_channel=False,
    send_dms=False,
    play_sound=False,
    count_in_stats=False,
    give_hints=False,
    show_deal_at_end=False,
)
