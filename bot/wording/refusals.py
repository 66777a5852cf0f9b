"""Why something cannot be done, and what to do next."""

from bot.table.refusal import Refusal, Why

NOT_SAVED = "I couldn't save that, so nothing has changed. Please try again in a moment."
WENT_WRONG = "Something went wrong on my side. Your game is safe: please try again."

PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "attach_files": "Attach Files",
}

_WORDS = {
    Why.NO_TABLE: "There's no table here. Open one with `/play`, or `/resume` an old game.",
    Why.SEVERAL_TABLES: "You're at several tables. Do this in the channel of the one you mean.",
    Why.TABLE_GONE: "That table is gone. Open a new one with `/play`.",
    Why.TABLE_ELSEWHERE: "That button is for a table somewhere else. `/table` shows the one here.",
    Why.UNREADABLE: "I can't read that saved game, sorry. The channel is free for a new `/play`.",
    Why.UNKNOWN_CONTROL: "I don't know that button. `/table` and `/hand` give you fresh ones.",
    Why.UNKNOWN_COMMAND: "That command has changed. Restart Discord to get the new one.",
    Why.CHANNEL_BUSY: "There's another table in this channel. `/table` shows it.",
    Why.TOO_MANY_TABLES: "You're hosting {limit} tables already. Close one with `/end` first.",
    Why.MISSING_PERMISSIONS: "I need the {names} permission here. A moderator can give it to me.",
    Why.NO_THREAD: "I can't start a thread here. Try `/play` in another channel.",
    Why.SERVERS_ONLY: "That works in a server. In a DM it's just you and the AI players.",
    Why.BAD_OPTION: "That won't work: {problem}.",
    Why.WRONG_CHANNEL: "In this server, games start in {channels}. Try again there.",
    Why.NOT_STARTED: "The game hasn't started yet. The host presses **Start**.",
    Why.ALREADY_STARTED: "The game has already started. `/table` shows it.",
    Why.PUT_AWAY: "That game is put away. Its players can go on with `/resume`.",
    Why.NOT_PUT_AWAY: "That game is already going. `/table` shows it.",
    Why.NOTHING_TO_RESUME: "You have no game put away here. Start one with `/play`.",
    Why.RESUME_IN_SERVER: "I can't use its old channel. Type `/resume` in another of that server.",
    Why.OVER: "That table is closed. Open a new one with `/play`.",
    Why.NOT_OVER: "That game isn't finished. This works once it is.",
    Why.HOST_ONLY: "Only the host, <@{host}>, can do that.",
    Why.HOST_OR_MODERATOR: "Only the host, <@{host}>, or a moderator can end it. You can `/leave`.",
    Why.NOT_SEATED: "You have no seat at this table. **Join** takes one, if one is free.",
    Why.DID_NOT_PLAY: "That's for the players of this game. You can start your own with `/play`.",
    Why.ALREADY_SEATED: "You already have a seat at this table.",
    Why.FULL: "Every seat is taken. You can open another table with `/play`.",
    Why.INVITE_ONLY: "This table is by invitation. Ask <@{host}> to invite you.",
    Why.SEAT_TAKEN: "Someone has that seat now. Pick another.",
    Why.SEATS_IN_USE: "{taken} seats are taken. Free one under **Seats** first.",
    Why.TOO_FEW_PEOPLE: "This game needs more players than that. **Start** fills seats with AIs.",
    Why.SAW_ANOTHER_HAND: "You've seen another hand of this deal. Try again after the next deal.",
    Why.NOT_AWAY: "That player isn't away any more.",
    Why.INVITE_SELF: "You already have a seat. Pick a friend to invite.",
    Why.INVITE_BOT: "Bots can't play. **Start** fills empty seats with AI players.",
    Why.INVITE_SEATED: "<@{guest}> already has a seat.",
    Why.INVITE_TWICE: "<@{guest}> is already invited, and their seat is held.",
    Why.INVITE_CANNOT_SEE: "<@{guest}> can't see this channel. Play somewhere that they can.",
    Why.NOT_YOUR_INVITATION: "That invitation is for <@{guest}>. Try **Join** on the table.",
    Why.INVITATION_CLOSED: "That invitation is closed. Press **Join** if the table has room.",
    Why.OUTDATED: "That button was out of date. `/hand` and `/table` show how things stand.",
    Why.NOT_YOUR_TURN: "It's not your turn yet.",
    Why.ILLEGAL_MOVE: "You can't make that move now. Pick one of the buttons shown.",
    Why.NO_HINTS: "No hints here: with friends at the table, remembering is the game.",
    Why.TOO_FAST: "That's a lot of taps. Give me a few seconds, then try again.",
    Why.BLANK_NAME: "I can't see anything in that name. Try some letters or an emoji.",
    Why.LONG_NAME: "That name is too long. Keep it to {limit} characters.",
    Why.MISLEADING_NAME: "At a table, that name would read as “You” or as an AI. Try another.",
    Why.MANAGERS_ONLY: "House rules are for people with the Manage Server permission.",
}


def explain(refusal: Refusal) -> str:
    return _WORDS[refusal.why].format(**refusal.facts)
