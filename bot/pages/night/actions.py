"""What the controls of a night, and of its settings, ask for."""

from bot.pages.controls.ids import Action, TableAction, Who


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
    night: str = ""  # whose Setup it keeps, for as long as that night is stored


class NightForAll(TableAction, name="night-for-all"):
    """A night of a full table's game, by its rules."""

    posts = True


# Setup

ON, OFF = "on", "off"
ANY = "-"  # among the ids of games


class ShowNightSetup(Action, name="night-setup"):
    night: str
    tab: str = ""


class TypeNightName(Action, name="night-type-name"):
    opens_form = True
    night: str


class SetNightName(Action, name="night-name"):
    night: str


class ClearNightName(Action, name="night-no-name"):
    night: str


class SetFixedPartners(Action, name="night-partners"):
    night: str
    state: str


class SetDuplicate(Action, name="night-duplicate"):
    night: str
    state: str


class SetNightLength(Action, name="night-length"):
    night: str


class SetRoundGame(Action, name="night-game"):
    night: str
    at: int


class ShowNightRules(Action, name="night-rules"):
    night: str


class SetNightRule(Action, name="night-set"):
    night: str
    game: str
    setting: str


class ResetNightRules(Action, name="night-reset"):
    night: str
    game: str


# Fixed partners


class ShowPartner(Action, name="night-partner"):
    night: str


class ChoosePartner(Action, name="night-ask"):
    night: str


class AcceptPartner(Action, name="night-accept"):
    night: str
    asker: int


class DeclinePartner(Action, name="night-decline"):
    night: str
    asker: int


class DropPartner(Action, name="night-alone"):
    night: str


# /settings


class ShowNightSettings(Action, name="house-nights", who=Who.MANAGER): ...


class TypeZone(Action, name="house-type-zone", who=Who.MANAGER):
    opens_form = True


class SetZone(Action, name="house-zone", who=Who.MANAGER): ...


class SetWhoHoldsNights(Action, name="house-holders", who=Who.MANAGER):
    holders: str  # anyone or organisers
