"""What the controls of `/season` can ask for. A season is named by its first month."""

from bot.pages.controls.ids import Action, Who


class ShowSeason(Action, name="season"):
    season: int | None = None  # None for the present one


class PickSeason(Action, name="season-pick"): ...


class ShowFromPodium(Action, name="season-podium"):
    season: int  # marks the post of that season's podium, so that it can be found again


class HideMeInSeason(Action, name="season-hide-me"):
    is_a_right = True
    season: int | None


class ShowMeInSeason(Action, name="season-show-me"):
    season: int | None


class ExportSeason(Action, name="season-export", who=Who.MANAGER):
    season: int


class ShowSeasonSettings(Action, name="house-seasons", who=Who.MANAGER): ...


class SetSeasonLength(Action, name="house-season-length", who=Who.MANAGER):
    months: int


class SetPodiumChannel(Action, name="house-season-channel", who=Who.MANAGER):
    control: str = ""  # keeps the button's id apart from the menu's


class SetChampionRole(Action, name="house-season-role", who=Who.MANAGER):
    control: str = ""
