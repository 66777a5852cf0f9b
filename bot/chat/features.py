"""Every feature that has commands or controls, with the parts that it needs."""

from typing import TYPE_CHECKING

from bot.chat.commands.daily.commands import Daily
from bot.chat.commands.feature import Feature
from bot.chat.commands.game.explaining import Explaining
from bot.chat.commands.game.playing import Playing
from bot.chat.commands.game.replay import Replaying
from bot.chat.commands.game.resuming import Resuming
from bot.chat.commands.game.review import Reviewing
from bot.chat.commands.game.seats import Seats
from bot.chat.commands.help import Help
from bot.chat.commands.lobby.asking_for_alerts import AskingForAlerts
from bot.chat.commands.lobby.buttons import Lobby
from bot.chat.commands.lobby.calling import Calling
from bot.chat.commands.lobby.invitations import Invitations
from bot.chat.commands.lobby.listing import ListingTables
from bot.chat.commands.lobby.opening import Opening
from bot.chat.commands.lobby.presets import Presets
from bot.chat.commands.lobby.rematch import Rematches
from bot.chat.commands.lobby.setup import Setup
from bot.chat.commands.lobby.threads import Threads
from bot.chat.commands.my_games import MyGames
from bot.chat.commands.night.access import NightAccess
from bot.chat.commands.night.commands import HoldingNights
from bot.chat.commands.night.partners import NightPartners
from bot.chat.commands.night.settings import NightSettings
from bot.chat.commands.night.setup import NightSetup
from bot.chat.commands.privacy import Privacy
from bot.chat.commands.profile import Profiles
from bot.chat.commands.season.commands import Seasons
from bot.chat.commands.season.settings import SeasonSetup
from bot.chat.commands.server.calls import CallSettings
from bot.chat.commands.server.games_off import GamesOff
from bot.chat.commands.server.language import TablesLanguage
from bot.chat.commands.server.moderation import Moderation
from bot.chat.commands.server.settings import ServerSettings
from bot.chat.commands.stats import Standings
from bot.chat.people.inviting import Inviter

if TYPE_CHECKING:
    from bot.chat.parts import Parts


def all_features(parts: "Parts") -> list[Feature]:
    packs, tables, delivery, posts = parts.packs, parts.tables, parts.delivery, parts.posts
    people, servers, access, languages = parts.people, parts.servers, parts.access, parts.languages
    nights, runner, powers = parts.nights, parts.night_runner, parts.night_powers
    limits, stats, events = parts.limits, parts.stats, parts.events
    seasons, role = parts.seasons, parts.champion_role
    inviter = Inviter(tables, people, servers, access)
    threads = Threads(tables, servers, limits)
    invitations = Invitations(tables, people, inviter, access, servers)
    night_access = NightAccess(packs, nights, people, servers, powers)
    return [
        # Before a game
        Opening(tables, delivery, people, servers, threads, invitations, limits, languages, packs),
        ListingTables(tables, nights, servers),
        Lobby(packs, tables, delivery, servers),
        Presets(packs, tables, servers, threads),
        Setup(tables, threads),
        threads,
        invitations,
        Calling(tables, delivery, servers),
        AskingForAlerts(packs, tables, people, servers),
        Rematches(packs, tables, people, servers, limits, inviter, threads),
        # At a game
        Seats(tables, delivery, people, servers, nights, powers),
        Playing(packs, tables, delivery, parts.ai, servers, limits, access),
        Resuming(tables, delivery, servers, threads),
        Explaining(packs, people, delivery),
        Replaying(packs, people, parts.replays),
        Reviewing(packs, people, parts.reviews),
        # Above tables
        HoldingNights(packs, nights, runner, night_access, servers, limits, powers),
        NightSetup(packs, nights, servers, night_access),
        NightPartners(nights, servers, powers, night_access),
        Daily(packs, parts.dailies, parts.daily_results, delivery, posts, people, servers),
        Standings(packs, people, parts.membership, stats, posts, limits, servers, role),
        Seasons(seasons, stats, role, parts.membership, people, servers, parts.clock),
        # For one person
        Help(packs, people, servers),
        MyGames(tables, delivery, nights),
        Profiles(packs, people, languages),
        Privacy(tables, events, languages, parts.upkeep),
        # For a server
        ServerSettings(packs, servers),
        GamesOff(packs, servers, nights, runner),
        NightSettings(servers, parts.dailies, seasons),
        CallSettings(tables, servers),
        SeasonSetup(seasons, role, servers, parts.clock),
        TablesLanguage(packs, tables, nights, runner, servers),
        Moderation(packs, tables, powers, people, parts.nicknames, servers, stats, events),
    ]
