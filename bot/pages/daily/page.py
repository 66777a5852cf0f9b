"""`/daily`: today's game and board, a result, its card, yesterday's winners, and the settings."""

from dataclasses import dataclass

from bot.daily.board import Board, Try
from bot.daily.deal import Deal
from bot.games.pack import GamePack
from bot.layout import Button, ChannelPicker, Page, Picture, Row, Style, lines, page, row
from bot.night.zones import zone_label
from bot.pages.controls.actions import OpenReplay, SendRecord
from bot.pages.daily.actions import (
    PlayDaily,
    SetDailyChannel,
    ShareDaily,
    ShowDaily,
    ShowDailyBoard,
)
from bot.pages.game.review import review_button
from bot.pages.server.settings import settings_top
from bot.table.model import Table
from bot.table.preferences.house_rules import HouseRules
from bot.wording import Words
from bot.wording.markup import bold, dotted, heading, small
from bot.wording.names import escaped, game_title, name_among, person_name
from render import Look, Player
from render.sheets.daily import DailyCard, draw_daily_card
from rules import Game

TOP = 10
LEADERS = 3  # on the panel of /daily, which must fit a phone's screen
NAMED_WINNERS = 5


@dataclass(frozen=True)
class Yesterday:
    game: Game
    board: Board
    best: Table | None  # the game of the first winner to finish
    own: Table | None
    pack: GamePack


def daily_page(
    words: Words,
    pack: GamePack,
    game: Game,
    board: Board,
    user_id: int,
    yesterday: Yesterday | None,
    *,
    has_tried: bool,
) -> Page:
    deal, own, result = board.deal, board.try_of(user_id), board.result_of(user_id)
    can_play = not has_tried or (own is not None and own.is_open)
    play = Button(words.say("daily-button-play"), PlayDaily(deal.day).id(), Style.GO)
    if result:
        status = _in_words(words, game, board, result)
    elif own and own.is_open:
        status = words.say("daily-under-way")
    else:
        status = words.say("daily-invitation" if can_play else "daily-tried")
    goal = pack.story.goal(game.options.of(deal.options), words)
    return page(
        lines(_heading(words, game, deal, goal), status),
        row(
            play if can_play else None,
            _share_button(words, deal, result),
            _board_button(words, board),
        ),
        lines(_standings(words, game, board, result, LEADERS), small(_next_deal(words, deal))),
        *(_yesterday(words, yesterday) if yesterday else ()),
        names=_names(board, yesterday.board if yesterday else None),
    )


def daily_board_page(words: Words, game: Game, board: Board, user_id: int) -> Page:
    standings = _standings(words, game, board, board.result_of(user_id), TOP)
    return page(
        lines(_heading(words, game, board.deal), standings, small(words.say("daily-ranking"))),
        row(_today_button(words)),
        names=_names(board),
    )


def daily_result_page(
    words: Words, game: Game, board: Board, result: Try, *, can_draw: bool
) -> Page:
    deal = board.deal
    ranking = words.say("daily-ranking") if deal.guild_id else ""
    return page(
        lines(_heading(words, game, deal), _in_words(words, game, board, result)),
        _card(words, game, board, result) if can_draw else None,
        row(_share_button(words, deal, result), _today_button(words)),
        lines(small(ranking), small(_next_deal(words, deal))),
        highlighted=True,
    )


def no_result_page(words: Words) -> Page:
    return page(words.say("daily-no-result"), row(_today_button(words)))


def shared_page(words: Words, game: Game, board: Board, result: Try) -> Page:
    """It tells how someone did, and nothing of what they saw."""
    told = words.say("daily-shared-by", user=result.person.id, game=game_title(words, game))
    return page(
        lines(told, small(*_figures(words, game, board, result))),
        _card(words, game, board, result),
        row(_today_button(words)),
    )


def winners_page(words: Words, game: Game, board: Board, best: Table | None) -> Page:
    today = Button(words.say("daily-button-today"), ShowDaily(board.deal.day).id(), Style.MAIN)
    return page(
        lines(
            _heading(words, game, board.deal),
            _winners(words, board, NAMED_WINNERS),
            _winning_lead(words, game, board),
        ),
        row(_winners_game(words, best), today),
        names=_names(board),
    )


def daily_settings_page(words: Words, rules: HouseRules) -> Page:
    chosen = (rules.daily_channel,) if rules.daily_channel else ()
    stop = Button(words.say("daily-settings-stop"), SetDailyChannel("none").id())
    return page(
        *settings_top(words, "daily"),
        lines(
            words.say("daily-settings-zone", zone=zone_label(rules.time_zone or "UTC")),
            words.say("daily-settings-posted", channel=rules.daily_channel)
            if chosen
            else words.say("daily-settings-not-posted"),
        ),
        ChannelPicker(words.say("daily-settings-pick"), SetDailyChannel().id(), chosen, most=1),
        row(stop if chosen else None),
    )


def _heading(words: Words, game: Game, deal: Deal, *details: str) -> str:
    title = words.say("daily-heading", game=game_title(words, game))
    return heading(title, words.date(deal.date), *details)


def _lead(words: Words, game: Game, lead: int) -> str:
    score = words.say(f"{game.id}-score", count=abs(lead))
    if not lead:
        return words.say("daily-level")
    return words.say("daily-ahead" if lead > 0 else "daily-behind", score=score)


def _figures(words: Words, game: Game, board: Board, result: Try) -> tuple[str, str, str]:
    """Their lead, their place where there is a board, and their streak."""
    place = words.say("daily-place", place=board.place_of(result), count=board.field_of(result))
    streak = words.say("daily-streak", count=result.streak)
    return _lead(words, game, result.lead), place if board.deal.guild_id else "", streak


def _in_words(words: Words, game: Game, board: Board, result: Try) -> str:
    lead, place, streak = _figures(words, game, board, result)
    hard = board.deal.hard_lead
    return lines(
        dotted(bold(lead), place),
        None if hard is None else words.say("daily-hard", result=_lead(words, game, hard)),
        f"🔥 {streak}",
        None if result.is_listed or not place else small(words.say("daily-unlisted")),
    )


def _card(words: Words, game: Game, board: Board, result: Try) -> Picture:
    person, figures = result.person, _figures(words, game, board, result)
    title = words.say("daily-heading", game=game_title(words, game))
    date = words.date(board.deal.date)
    card = DailyCard(title, date, Player(person_name(words, person), person.portrait), *figures)
    alt = dotted(title, date, *figures)
    return Picture(draw_daily_card, (card, Look(words=words)), alt, "daily.png")


def _standings(words: Words, game: Game, board: Board, result: Try | None, top: int) -> str:
    if not board.deal.guild_id:
        return ""
    if not board.ranked:
        return words.say("daily-nobody-yet")
    shown = board.ranked[:top] + [one for one in board.ranked[top:] if one == result]
    told = [
        words.say(
            "daily-line",
            place=board.place_of(one),
            name=_name(words, one, shown),
            result=_lead(words, game, one.lead),
        )
        for one in shown
    ]
    finished = words.say("daily-finished", count=len(board.ranked))
    return lines(bold(finished), *told)


def _yesterday(words: Words, yesterday: Yesterday) -> tuple[str, Row]:
    board, best, own = yesterday.board, yesterday.best, yesterday.own
    if not (board.winners or own):
        return "", ()
    title = bold(words.say("daily-yesterday", game=game_title(words, yesterday.game)))
    is_another = own is not None and (best is None or own.id != best.id)
    record = own or best
    return lines(title, _winners(words, board, LEADERS)), row(
        _winners_game(words, best),
        Button(words.say("daily-button-own"), OpenReplay().id(own)) if is_another else None,
        review_button(words, yesterday.pack, own) if own else None,
        Button(words.say("button-record"), SendRecord().id(record)) if record else None,
    )


def _winners(words: Words, board: Board, most_named: int) -> str:
    if not (winners := board.winners):
        return ""
    named = winners[:most_named]
    names = [_name(words, one, named) for one in named]
    if more := len(winners) - len(named):
        names.append(words.say("daily-more", count=more))
    return words.say("daily-winners", names=words.listed(names), count=len(winners))


def _winning_lead(words: Words, game: Game, board: Board) -> str:
    if not board.winners:
        return ""
    finished = words.say("daily-finished", count=len(board.ranked))
    return small(_lead(words, game, board.winners[0].lead), finished)


def _name(words: Words, result: Try, among: list[Try]) -> str:
    return escaped(name_among(words, result.person, (one.person for one in among)))


def _names(*boards: Board | None) -> list[str]:
    people = [one.person for board in boards if board for one in board.ranked[:TOP]]
    return [*(one.name for one in people), *(one.handle for one in people)]


def _next_deal(words: Words, deal: Deal) -> str:
    return words.say("daily-next", at=round(deal.ends_at))


def _share_button(words: Words, deal: Deal, result: Try | None) -> Button | None:
    if result is None or result.is_shared or not deal.guild_id:
        return None
    return Button(words.say("daily-button-share"), ShareDaily(deal.day).id(), Style.MAIN)


def _board_button(words: Words, board: Board) -> Button | None:
    if not (board.deal.guild_id and board.ranked):
        return None
    return Button(words.say("night-button-standings"), ShowDailyBoard().id())


def _today_button(words: Words) -> Button:
    return Button(words.say("daily-button-today"), ShowDaily().id())


def _winners_game(words: Words, best: Table | None) -> Button | None:
    return Button(words.say("daily-button-winner"), OpenReplay().id(best)) if best else None
