"""Bringing a table to the moment when one of two friends is waited for."""


async def start_at_bobs_turn(room, **options):
    """Alice and Bob play in the channel, and Bob is to move."""
    table = await room.start(friends=[room.bob], **{"players": 2, **options})
    panels = {room.alice: room.alice.panel, room.bob: await room.bob.press(table, "My hand")}
    await room.play(panels, until=lambda saved: saved.turn == 1)
    return table, panels


def pings(room, friend):
    return [message for message in room.messages() if message.pinged == [friend.id]]
