"""The day that a phrase names, counted from today."""

from calendar import SUNDAY, monthrange
from datetime import date, timedelta

from bot.table.refusal import Refusal, Why
from bot.wording.times.clock import DAY
from bot.wording.times.phrase import Date, Length, Phrase

MOST_DAYS_AHEAD = 90
_ONE_DAY = timedelta(days=1)
FARTHEST = MOST_DAYS_AHEAD * _ONE_DAY


def seconds_in(ahead: Length, today: date) -> float:
    if abs(ahead.months) > 12 or abs(ahead.seconds) > 2 * FARTHEST.total_seconds():
        is_past = min(ahead) < 0
        raise Refusal(Why.TIME_PAST) if is_past else Refusal(Why.TIME_TOO_FAR, days=MOST_DAYS_AHEAD)
    if ahead.months % 1:
        raise Refusal(Why.TIME_UNREADABLE)
    year, month = _months_on(today, int(ahead.months))
    day = date(year, month, min(today.day, monthrange(year, month)[1]))
    return (day - today).total_seconds() + ahead.seconds


def agreed_dates(phrase: Phrase, today: date) -> list[Date | None]:
    """Those that exist, and agree with any weekday. That can settle whether the month is first."""
    if not phrase.dates:
        return [None]
    real = {one: days[0] for one in phrase.dates[0] if (days := _days_of(one, today))}
    if not real:
        raise Refusal(Why.TIME_NO_SUCH_DATE)
    agreed = [one for one, day in real.items() if phrase.weekdays <= {day.weekday()}]
    agreed = [one for one in agreed if phrase.days_ahead <= {(real[one] - today).days}]
    if not agreed and phrase.weekdays and not phrase.days_ahead:
        raise Refusal(
            Why.TIME_WRONG_WEEKDAY, date=min(real.values(), key=lambda day: abs(day - today))
        )
    if not agreed:
        raise Refusal(Why.TIME_CONFLICT)
    return [*agreed]


def _days_of(written: Date, today: date) -> list[date]:
    """With no year, a date that has lately passed is that one, and not next year's."""
    if written.month is None:
        months = [_months_on(today, ahead) for ahead in range(3)]
        months = months[written.day < today.day :]
    elif written.year is None:
        lately = (today - FARTHEST).timetuple()[:3]
        years = (today.year + ahead for ahead in (-1, 0, 1))
        months = [next((one, written.month) for one in years if (one, *written[1:]) >= lately)]
    else:
        months = [(written.year, written.month)]
    real = [(year, month) for year, month in months if 1 < year < 9999 and 1 <= month <= 12]
    return [date(*one, written.day) for one in real if 1 <= written.day <= monthrange(*one)[1]]


def days_meant(phrase: Phrase, written: Date | None, today: date, minutes: int) -> list[date]:
    """The first of these on which the time is still to come is the one meant."""
    named = [today + ahead * _ONE_DAY for ahead in phrase.days_ahead]
    for ahead in phrase.lengths:
        days, rest = divmod(seconds_in(ahead, today), _ONE_DAY.total_seconds())
        if rest:
            raise Refusal(Why.TIME_CONFLICT)
        named.append(today + days * _ONE_DAY)
    if written:
        named.append(_days_of(written, today)[0])
    if phrase.weekdays and (not named or phrase.kinds & {"this-week", "next-week"}):
        days_of_week = _weekdays(phrase, today)
        if not named:
            return days_of_week
        named.append(days_of_week[0])
    if not named and "this" not in phrase.kinds:
        return [today + ahead * _ONE_DAY for ahead in (-1, 0, 1, 2)]
    day = named[0] if named else today
    if {*named} - {day} or not phrase.weekdays <= {day.weekday()}:
        raise Refusal(Why.TIME_CONFLICT)
    is_tonight = day == today and minutes >= DAY and not (written or phrase.weekdays)
    return [day - _ONE_DAY, day] if is_tonight else [day]  # just after midnight, it has begun


def _weekdays(phrase: Phrase, today: date) -> list[date]:
    ahead = min(phrase.weekdays) - today.weekday()
    if "next-week" in phrase.kinds:
        days = [ahead + 7]
    elif "this-week" in phrase.kinds:  # on a Sunday, that is the week to come
        days = [ahead % 7 if today.weekday() == SUNDAY else ahead]
    elif "next" in phrase.kinds:
        days = [ahead % 7 or 7]
    elif "this" in phrase.kinds:
        days = [ahead % 7]
    else:
        days = [ahead % 7 - 7, ahead % 7, ahead % 7 + 7]
    return [today + one * _ONE_DAY for one in days]


def _months_on(today: date, months: int) -> tuple[int, int]:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return year, month + 1
