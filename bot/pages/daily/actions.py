"""What the controls of `/daily` can ask for. A day is a date's ordinal."""

from bot.pages.controls.ids import Action, AnywhereAction, Who


class ShowDaily(AnywhereAction, name="daily"):
    winners_of: int | None = None  # marks the post of that day's winners, so it can be found again


class ShowDailyBoard(AnywhereAction, name="daily-board"): ...


class PlayDaily(AnywhereAction, name="daily-play"):
    day: int


class ShareDaily(Action, name="daily-share"):
    day: int


class ShowDailySettings(Action, name="house-daily", who=Who.MANAGER): ...


class SetDailyChannel(Action, name="house-daily-channel", who=Who.MANAGER):
    control: str = ""  # keeps the button's id apart from the menu's
