"""Known moments, written in each form and language at the calendar's edges, are read back.

`TIME_SEEDS=50` tries more of them.
"""

import os
import random
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_date

from bot.pages.slash.choices import choices
from bot.pages.slash.options import Typed
from bot.table.refusal import Refusal, Why
from bot.wording import SHARED_WORDS
from bot.wording.times.start import read_start

SEEDS = range(int(os.environ.get("TIME_SEEDS", "1")))
EDGES = "2026-12-31 2027-01-31 2027-02-28 2028-02-28 2028-02-29 2027-03-13 2027-03-27 2027-04-03"
EDGES += " 2027-04-30 2027-10-30 2027-11-06"
ZONES = ["America/New_York", "Europe/Berlin", "Asia/Kolkata", "Australia/Sydney", "Pacific/Apia"]

# Today and tomorrow; every week; minutes from now; a 24-hour form; before noon; after noon.
FORMS = {
    "en": "today|tomorrow|every {}|in {} min|{H:02}:{M:02}|{h}:{M:02}am|at {h}.{M:02} p.m.",
    "de": "heute|morgen|jeden {}|in {} Minuten|um {H:02}.{M:02} Uhr|{h}:{M:02} morgens"
    "|{h} Uhr {M} nachmittags",
    "es": "hoy|mañana|cada {}|en {} minutos|a las {H:02}:{M:02}|{h}:{M:02} a. m."
    "|a las {h}:{M:02} de la tarde",
    "fr": "aujourd’hui|demain|chaque {}|dans {} minutes|à {H:02}h{M:02}|{h}h{M:02} du matin"
    "|{h} h {M:02} de l’après-midi",
    "it": "oggi|domani|ogni {}|tra {} minuti|alle {H:02}.{M:02}|{h}:{M:02} del mattino"
    "|alle {h}:{M:02} del pomeriggio",
    "pl": "dziś|jutro|co {}|za {} minut|o {H:02}:{M:02}|o {h}:{M:02} rano|{h}:{M:02} po południu",
    "pt-BR": "hoje|amanhã|toda {}|em {} minutos|às {H:02}h{M:02}|{h}h{M:02} da manhã"
    "|às {h}:{M:02} da tarde",
    "ru": "сегодня|завтра|каждый {}|через {} минут|в {H:02}:{M:02}|в {h}:{M:02} утра|{h}:{M:02} pm",
    "tr": "bugün|yarın|her {}|{} dakika sonra|saat {H:02}.{M:02}|sabah {h}:{M:02}"
    "|öğleden sonra {h}:{M:02}",
    "ja": "今日|明日|毎週{}|{}分後|{H:02}時{M}分|午前{h}時{M}分|午後{h}:{M:02}",
    "ko": "오늘|내일|매주 {}|{}분 후|{H:02}시 {M}분|오전 {h}시 {M}분|오후 {h}:{M:02}",
    "zh-CN": "今天|明天|每{}|{}分钟后|{H:02}点{M}分|上午{h}点{M}分|下午{h}:{M:02}",
}


def cases(rng):
    for edge in EDGES.split():
        zone = ZoneInfo(rng.choice(ZONES))
        hour = rng.choice([0, 9, 21, 23])
        now = datetime.combine(datetime.fromisoformat(edge), time(hour, 10), zone)
        for days in (0, 1, rng.randrange(2, 7), rng.randrange(7, 89)):
            clock = time(rng.choice([0, 2, 12, 23, rng.randrange(24)]), rng.choice([0, 5, 10, 30]))
            meant = datetime.combine(now.date() + timedelta(days), clock, zone)
            if meant > now:
                yield now, meant


def writings(words, now, meant):
    """Each text, and whether it asks for every week."""
    today, tomorrow, every, _, full, morning, afternoon = FORMS[words.locale].split("|")
    clocks = [full, afternoon] if meant.hour >= 12 else [full, morning] if meant.hour else [full]
    ahead, day = (meant.date() - now.date()).days, meant.date()
    styles = ["full", "long", "medium", *([] if words.locale == "en" else ["short"])]
    days = [day.isoformat(), *(format_date(day, one, words.cldr) for one in styles)]
    days += [today, tomorrow][ahead : ahead + 1]
    days += [format_date(day, one, words.cldr) for one in ("EEEE", "EEE") if ahead < 7]
    days += [""] * (meant.replace(tzinfo=None) - now.replace(tzinfo=None) < timedelta(hours=23))
    if words.locale in ("en", "es", "ja", "ko", "zh-CN") and meant.hour in (10, 11):
        clocks.remove(full)  # that could be the evening
    for form in clocks:
        clock = form.format(H=meant.hour, h=meant.hour % 12 or 12, M=meant.minute)
        yield from ((f"{one} {clock}", False) for one in days)
        if ahead < 7:
            yield f"{every.format(format_date(day, 'EEEE', words.cldr))} {clock}", True


def roughly(rng, text):
    wide = text.translate({ord("0") + digit: ord("０") + digit for digit in range(10)})
    return rng.choice([text, text.upper(), wide, f" {text.replace(' ', '  ')} "])


def outcome(words, text, now, zone):
    try:
        start = read_start(words, text, now.timestamp(), zone)
    except Refusal as refusal:
        return refusal.why
    return start.at, start.is_weekly


@pytest.mark.spread(4)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", SHARED_WORDS.languages)
def test_a_moment_is_read_back_from_each_way_of_writing_it(language, seed):
    rng, words = random.Random(f"{language} {seed}"), SHARED_WORDS.in_language(language)
    for now, meant in cases(rng):
        first, second = (meant.replace(fold=fold).timestamp() for fold in (0, 1))
        refused = first != second and (Why.TIME_TWICE if first < second else Why.TIME_SKIPPED)
        for text, is_weekly in writings(words, now, meant):
            text, wanted = roughly(rng, text), refused or (first, is_weekly)
            assert outcome(words, text, now, now.tzinfo.key) == wanted, (text, now)
        minutes = round(second - now.timestamp()) // 60
        text = FORMS[language].split("|")[3].format(minutes)
        assert outcome(words, text, now, "") == (second, False), (text, now)


@pytest.mark.spread(4)
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", SHARED_WORDS.languages)
def test_a_choice_books_what_it_shows_by_its_value_or_its_label(language, seed):
    rng, words = random.Random(f"{language} {seed}"), SHARED_WORDS.in_language(language)
    for now, meant in cases(rng):
        is_weekly, zone = rng.random() < 0.5, meant.tzinfo.key
        typed = f"<t:{meant.timestamp():.0f}>" + " weekly" * is_weekly
        [choice] = choices(words, Typed.START, typed, now.timestamp(), zone)
        for text in choice:
            assert outcome(words, text, now, zone) == (meant.timestamp(), is_weekly), text


@pytest.mark.parametrize("language", SHARED_WORDS.languages)
def test_any_jumble_gets_a_choice_or_a_refusal_that_fits(language):
    rng, words = random.Random(language), SHARED_WORDS.in_language(language)
    pieces = FORMS[language].replace("{}", "").replace("|", " ").format(H=20, h=8, M=30)
    pieces = f"{pieces} 0 8 12 24 31 2030 - . / : + pm fri feb ET in h".split()
    for _ in range(40 * len(SEEDS)):
        text = rng.choice(["", " "]).join(rng.choices(pieces, k=rng.randrange(1, 7))) or "8"
        for kind in (Typed.START, Typed.QUIET_HOURS):
            offered = choices(words, kind, text[:100], 1.8e9, "Europe/Berlin")
            assert offered and all(0 < len(one) <= 100 for choice in offered for one in choice)
