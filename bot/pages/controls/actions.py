"""What a control can ask for. Some features, such as nights, declare more beside their pages.

`ids` has the base classes, and says how each action goes into a custom id.
"""

from bot.pages.controls.ids import Action, AnywhereAction, HandAction, PlayAction, TableAction, Who

# The lobby


class Join(PlayAction, name="join"): ...


class Leave(PlayAction, name="leave"):
    is_a_right = True


class Start(PlayAction, name="start"):
    preset: str = ""


class StartAnyway(PlayAction, name="start-anyway"):
    preset: str = ""


class JustUs(PlayAction, name="just-us", who=Who.LOBBY_HOST): ...


class MakeSlow(TableAction, name="slow", who=Who.LOBBY_HOST): ...


class PickPartner(PlayAction, name="partner"): ...


class OpenThread(TableAction, name="thread"):
    reaches_server = True


class Invite(PlayAction, name="invite"): ...


class Accept(PlayAction, name="accept"):
    reaches_server = True  # its lobby may have moved to a thread
    guest: int


class Decline(PlayAction, name="decline"):
    reaches_server = True
    is_a_right = True
    guest: int


class StopInvitations(PlayAction, name="stop-invitations"):
    reaches_server = True
    is_a_right = True
    guest: int


# The Setup panel


class ShowSetup(PlayAction, name="setup", who=Who.LOBBY_HOST):
    tab: str = ""


class SetOption(PlayAction, name="set", who=Who.LOBBY_HOST):
    setting: str  # an option's name, and for a switch `=` and its value


class TypeOption(PlayAction, name="type", who=Who.LOBBY_HOST):
    opens_form = True
    option: str


class PickSeat(PlayAction, name="seat", who=Who.LOBBY_HOST): ...


class SetCharacter(PlayAction, name="character", who=Who.LOBBY_HOST):
    seat: int


class SetLevel(PlayAction, name="level", who=Who.LOBBY_HOST):
    seat: int


class FreeSeat(PlayAction, name="free", who=Who.LOBBY_HOST):
    user_id: int


# A game in play


class OpenHand(PlayAction, name="hand"): ...


class Watch(PlayAction, name="watch"): ...


class Refresh(HandAction, name="refresh"): ...


class NextHand(HandAction, name="next"): ...


class Hint(HandAction, name="hint"): ...


class ShowRules(HandAction, name="rules"):
    only_reads = True


class ShowMore(HandAction, name="more"):
    only_reads = True


class TurnToRules(HandAction, name="more-rules"):
    """Rules under More. It is how that panel is told from a hand."""

    only_reads = True


class ShowDetails(HandAction, name="details"): ...


class ShowLastHand(HandAction, name="last-hand"): ...


class StopRun(HandAction, name="stop"): ...


class StopTips(HandAction, name="stop-tips"): ...


class React(HandAction, name="react"):
    reaction: str = ""  # empty for a menu


class TakeSeat(PlayAction, name="take"):
    seat: int


class LetIn(PlayAction, name="let-in"):
    user_id: int


class KeepOut(PlayAction, name="keep-out"):
    user_id: int


class ComeBack(HandAction, name="back"): ...


class GiveSeatToAi(PlayAction, name="replace", who=Who.GAME_HOST):
    user_id: int | None = None  # None to ask whose


class Resume(HandAction, name="resume"):
    posts = True


class ResumeHere(PlayAction, name="resume-here"):
    posts = True
    reaches_server = True


# A finished game


class Rematch(PlayAction, name="rematch"):
    posts = True


class OfferGames(PlayAction, name="other-games"): ...


class SwitchGame(PlayAction, name="switch-game"):
    posts = True


class OpenReplay(PlayAction, name="replay"):
    only_reads = True


class ReplayAt(PlayAction, name="replay-at"):
    only_reads = True
    place: str  # a button's `HAND.MOVE.NAME`, or the name of a menu whose values are places


class SendFilm(PlayAction, name="film"):
    only_reads = True


class SendRecord(PlayAction, name="record"):
    only_reads = True


# /help


class ShowTour(AnywhereAction, name="help"): ...


class ShowGameHelp(AnywhereAction, name="help-game"): ...


# /profile


class ShowProfile(AnywhereAction, name="profile-show"): ...


class TypeName(AnywhereAction, name="profile-type-name"):
    opens_form = True


class SetName(AnywhereAction, name="profile-name"): ...


class UseDiscordName(AnywhereAction, name="profile-discord-name"): ...


class SwitchOn(AnywhereAction, name="profile-on"):
    switch: str


class SwitchOff(AnywhereAction, name="profile-off"):
    switch: str


class PickPortrait(AnywhereAction, name="profile-picture"): ...


class ShowBacks(AnywhereAction, name="profile-backs"):
    game: str = ""


class PickBack(AnywhereAction, name="profile-back"):
    game: str


# /leaderboard


class PickLeaderboard(Action, name="leaderboard"):
    people_only: int | None = None  # here and below, 1 for games between people
    game: str = ""  # for a button, where there is no menu to name it


class ShareLeaderboard(Action, name="share-leaderboard"):
    game: str
    people_only: int | None = None


class ShareStats(Action, name="share-stats"):
    user_id: int


class HideMe(Action, name="hide-me"):
    is_a_right = True
    game: str
    people_only: int | None = None


class ShowMe(Action, name="show-me"):
    game: str
    people_only: int | None = None


# /forget-me


class KeepMe(AnywhereAction, name="keep-me"):
    is_a_right = True


class ForgetMe(AnywhereAction, name="forget-me"):
    is_a_right = True
    user_id: int


# /settings


class ShowSettings(Action, name="house", who=Who.MANAGER): ...


class ShowPeople(Action, name="house-people", who=Who.MODERATOR): ...


class SetOrganisers(Action, name="house-organisers", who=Who.MANAGER): ...


class SetNicknames(Action, name="house-nicknames", who=Who.MODERATOR):
    state: str  # on or off


class ResetLeaderboard(Action, name="reset-leaderboard", who=Who.MODERATOR):
    game: str  # empty for all


class KeepLeaderboard(Action, name="keep-leaderboard"): ...


class SetThreads(Action, name="house-threads", who=Who.MANAGER):
    state: str  # on or off


class SetChannels(Action, name="house-channels", who=Who.MANAGER):
    control: str = ""  # keeps the button's id apart from the menu's


class ShowDefaults(Action, name="house-game", who=Who.MANAGER):
    game: str = ""
    tab: str = ""


class SetDefault(Action, name="house-set", who=Who.MANAGER):
    game: str
    setting: str


class TypeDefault(Action, name="house-type", who=Who.MANAGER):
    opens_form = True
    game: str
    option: str


class ResetDefaults(Action, name="house-reset", who=Who.MANAGER):
    game: str
    nothing: str = ""  # its released id ends in a slash
