"""Time zones, as people type them."""

import pytest
from babel import Locale
from babel.core import get_global

from bot.table.refusal import Why
from bot.wording import SHARED_WORDS
from bot.wording.times.zones import places
from bot.wording.times.zones.reading import zones_like, zones_named
from tests.times.reading import misread, zone


def test_a_zone_is_read_by_its_name_city_country_or_offset():
    meant = {
        "Europe/Berlin": "Europe/Berlin|europe berlin| BERLIN|Germany|München|Muenchen|Deutschland",
        "America/New York": "new york|EST|Eastern|Eastern Standard Time|Portland, Maine|Florida"
        "|Philadelphia",
        "America/Cancun": "Cancún",
        "America/Los Angeles": "Seattle|Pacific Time|California|Portland OR|LA",
        "America/Sao Paulo": "São Paulo",
        "Asia/Tokyo": "tokyo|jst|東京|Tokio",
        "Asia/Shanghai": "China|Beijing|Beijing time",
        "Asia/Kolkata": "Delhi|India|Bombay|UTC+5:30|gmt+5.5|India Standard Time",
        "Europe/Rome": "Italy",
        "Europe/Kyiv": "Kiev|Odessa",
        "Europe/Madrid": "Barcelona|Valencia, Spain",
        "Europe/London": "UK|BST|London|Birmingham|Manchester",
        "UTC+2": "UTC+2|gmt +02:00|+2|ＵＴＣ＋２",
        "UTC-5": "UTC−5",
        "UTC": "utc|GMT|UTC+0",
        Why.WHICH_ZONE: "United States|Australia|IST|Georgia|Valencia|Washington",
        Why.UNKNOWN_ZONE: "berlim|Germny|Europe/Berln",
        Why.UNKNOWN_ZONE_NAME: "|Mars|../../etc/passwd|UTC+99|Europe|Bavaria|Kerala",
    }
    assert not misread(meant, zone)


@pytest.mark.parametrize(
    ("locale", "meant"),
    [
        ("de", {"Europe/Vienna": "Österreich|Wien", "Europe/Berlin": "MEZ|Köln"}),
        ("es-ES", {"America/Los Angeles": "hora del Pacífico", "America/New York": "Nueva York"}),
        ("fr", {"Europe/Berlin": "Allemagne", "America/New York": "heure de l’Est"}),
        ("it", {"Europe/Rome": "Milano|ora italiana"}),
        ("pl", {"Europe/Warsaw": "Polska|Łódź|lodz"}),
        ("pt-BR", {"America/Sao Paulo": "horário de Brasília|Rio", "Europe/Berlin": "Berlim"}),
        ("ru", {"Europe/Moscow": "Москва|мск|Санкт-Петербург", Why.WHICH_ZONE: "Россия"}),
        ("tr", {"Europe/Istanbul": "İSTANBUL|Türkiye|izmir"}),
        ("ja", {"Asia/Tokyo": "日本時間|大阪", "America/Los Angeles": "太平洋時間|シアトル"}),
        ("ko", {"Asia/Seoul": "서울|한국|부산"}),
        ("zh-CN", {"Asia/Shanghai": "北京时间|中国|深圳", "America/Los Angeles": "西雅图"}),
    ],
)
def test_a_zone_is_read_in_the_reader_s_language(locale, meant):
    assert not misread(meant, zone, locale=locale)


@pytest.mark.spread(3)
@pytest.mark.parametrize("language", SHARED_WORDS.languages)
def test_a_country_s_name_always_finds_its_own_time(language):
    words, lost = SHARED_WORDS.in_language(language), []
    for code, name in Locale.parse(words.cldr).territories.items():
        if own := places.of_country(code):
            found = {places.clocks(one.zone) for one in zones_named(words, name)}
            lost += [name] * (places.clocks(own[0].zone) not in found)
    assert lost == []


@pytest.mark.parametrize(
    ("typed", "country"),
    [("China", "CN"), ("Chiina", "CN"), ("Austria", "AT"), ("Münc", "DE"), ("India", "IN")],
)
def test_nothing_is_suggested_in_another_part_of_the_world(typed, country):
    offered = {get_global("zone_territories")[one.zone] for one in zones_like(SHARED_WORDS, typed)}
    assert offered == {country}
