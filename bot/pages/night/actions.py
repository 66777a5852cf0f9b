"""What the controls of a night, and of its settings, ask for."""

from bot.pages.controls.ids import Action, Who


class JoinNight(Action, name="night-join"):
    night: str


class LeaveNight(Action, name="night-leave"):
    night: str


class StartNight(Action, name="night-start"):
    night: str


class StartNightEarly(Action, name="night-start-early"):
    night: str


class SwitchReminder(Action, name="night-reminder"):
    night: str


class ShowPlace(Action, name="night-place"):
    night: str


class SkipBreak(Action, name="night-skip"):
    night: str
    after: int  # how many rounds have been played


class RemoveFromNight(Action, name="night-remove"):
    night: str  # the button asks whom, and the picker says


class CallOff(Action, name="night-call-off"):
    night: str
    how: str = ""  # empty to ask, or else ONCE or FOR_GOOD


ONCE, FOR_GOOD = "once", "for-good"


class AnotherNight(Action, name="night-again"):
    game: str
    rounds: int


# /settings


class ShowNightSettings(Action, name="house-nights", who=Who.MANAGER): ...


class TypeZone(Action, name="house-type-zone", who=Who.MANAGER):
    opens_form = True


class SetZone(Action, name="house-zone", who=Who.MANAGER): ...


class SetWhoHoldsNights(Action, name="house-holders", who=Who.MANAGER):
    holders: str  # anyone or organisers
