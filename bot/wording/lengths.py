"""How long a game takes, no more exactly than an estimate deserves."""

from bot.wording import Words


def rounded(minutes: float) -> int:
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


def takes(words: Words, minutes: float) -> str:
    if minutes >= 90:
        return words.say("lobby-takes-hours", count=round(minutes / 60))
    return words.say("lobby-takes-minutes", count=rounded(minutes))
