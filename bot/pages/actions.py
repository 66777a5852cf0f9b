"""Everything that a control can ask for. `ids` says how each goes into a custom id."""

from bot.pages.ids import Action, HandAction, TableAction, Who

# The lobby


class Join(TableAction, name="join"): ...


class Leave(TableAction, name="leave"):
    is_a_right = True


class Start(TableAction, name="start"):
    preset: str = ""


class StartAnyway(TableAction, name="start-anyway"):
    preset: str = ""


class JustUs(TableAction, name="just-us", who=Who.LOBBY_HOST): ...


class MakeSlow(TableAction, name="slow", who=Who.LOBBY_HOST): ...


class PickPartner(TableAction, name="partner"): ...


class OpenThread(TableAction, name="thread"):
    reaches_server = True


class Invite(TableAction, name="invite"): ...


class Accept(TableAction, name="accept"):
    reaches_server = True  # its lobby may have moved to a thread
    guest: int


class Decline(TableAction, name="decline"):
    reaches_server = True
    is_a_right = True
    guest: int


class StopInvitations(TableAction, name="stop-invitations"):
    reaches_server = True
    is_a_right = True
    guest: int


# The Setup panel


class ShowSetup(TableAction, name="setup", who=Who.LOBBY_HOST):
    tab: str = ""


class SetOption(TableAction, name="set", who=Who.LOBBY_HOST):
    setting: str  # an option's name, and for a switch `=` and its value


class TypeOption(TableAction, name="type", who=Who.LOBBY_HOST):
    opens_form = True
    option: str


class PickSeat(TableAction, name="seat", who=Who.LOBBY_HOST): ...


class SetCharacter(TableAction, name="character", who=Who.LOBBY_HOST):
    seat: int


class SetLevel(TableAction, name="level", who=Who.LOBBY_HOST):
    seat: int


class FreeSeat(TableAction, name="free", who=Who.LOBBY_HOST):
    user_id: int


# A game in play


class OpenHand(TableAction, name="hand"): ...


class Watch(TableAction, name="watch"): ...


class Refresh(HandAction, name="refresh"): ...


class NextHand(HandAction, name="next"): ...


class Hint(HandAction, name="hint"): ...


class ShowRules(HandAction, name="rules"):
    only_reads = True


class ShowDetails(HandAction, name="details"): ...


class ShowLastHand(HandAction, name="last-hand"): ...


class StopRun(HandAction, name="stop"): ...


class StopTips(HandAction, name="stop-tips"): ...


class React(HandAction, name="react"):
    reaction: str = ""  # empty for a menu


class TakeSeat(TableAction, name="take"):
    seat: int


class LetIn(TableAction, name="let-in"):
    user_id: int


class KeepOut(TableAction, name="keep-out"):
    user_id: int


class ComeBack(HandAction, name="back"): ...


class GiveSeatToAi(TableAction, name="replace", who=Who.GAME_HOST):
    user_id: int | None = None  # None to ask whose


class Resume(HandAction, name="resume"):
    posts = True


class ResumeHere(TableAction, name="resume-here"):
    posts = True
    reaches_server = True


# A finished game


class Rematch(TableAction, name="rematch"):
    posts = True


class OfferGames(TableAction, name="other-games"): ...


class SwitchGame(TableAction, name="switch-game"):
    posts = True


class OpenReplay(TableAction, name="replay"):
    only_reads = True


class ReplayAt(TableAction, name="replay-at"):
    only_reads = True
    place: str  # a button's `HAND.MOVE.NAME`, or the name of a menu whose values are places


class SendFilm(TableAction, name="film"):
    only_reads = True


class SendRecord(TableAction, name="record"):
    only_reads = True


# /help


class ShowTour(Action, name="help"): ...


class ShowGameHelp(Action, name="help-game"): ...


# /profile


class ShowProfile(Action, name="profile-show"): ...


class TypeName(Action, name="profile-type-name"):
    opens_form = True


class SetName(Action, name="profile-name"): ...


class UseDiscordName(Action, name="profile-discord-name"): ...


class SwitchOn(Action, name="profile-on"):
    switch: str


class SwitchOff(Action, name="profile-off"):
    switch: str


class PickPortrait(Action, name="profile-picture"): ...


class ShowBacks(Action, name="profile-backs"):
    game: str = ""


class PickBack(Action, name="profile-back"):
    game: str


# /leaderboard


class PickLeaderboard(Action, name="leaderboard"): ...


class ShareLeaderboard(Action, name="share-leaderboard"):
    game: str


class ShareStats(Action, name="share-stats"):
    user_id: int


class HideMe(Action, name="hide-me"):
    is_a_right = True
    game: str


class ShowMe(Action, name="show-me"):
    game: str


# /forget-me


class KeepMe(Action, name="keep-me"):
    is_a_right = True


class ForgetMe(Action, name="forget-me"):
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
