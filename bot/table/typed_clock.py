"""Times of day as each language writes them, put as English does: "20 Uhr" is "20:00"."""

import re
import unicodedata

_MORNING = "午前|朝|上午|早上|早晨|凌晨|오전|아침|새벽|sabah"
_EVENING = "午後|夕方|夜|晩|下午|傍晚|晚上|오후|저녁|밤|akşam|öğleden sonra"
_MORNING_AFTER = "de la mañana|da manhã|du matin|morgens|früh|di mattina|del mattino|rano|утра"
_EVENING_AFTER = (
    "de la tarde|de la noche|da tarde|da noite|du soir|de l.après-midi|abends|nachmittags"
    "|di sera|del pomeriggio|wieczorem|po południu|вечера|дня"
)
_AT = "a las|a la|às|as|à|um|alle ore|alle|ore|o godzinie|o godz\\.?|o|saat|в"
# Everyday words, and those for the same thing that `dateparser` knows.
_SYNONYMS = {
    r"今[夜晩]": "今日 夜",
    r"([今明])晚": r"\1天 晚上",
    r"(?<=\d)[日号](?=\d)": "日 ",
    r"曜(?!日)": "曜日",
    r"\s?뒤$": " 후",
    r"\b(heute|morgen) abend\b(.*)": r"\1\2 abends",
    r"^ce soir(.*)": r"aujourd'hui\1 du soir",
    r"^esta (?:noche|tarde)(.*)": r"hoy\1 de la tarde",
    r"^hoje à noite(.*)": r"hoje\1 da noite",
    r"^stasera(.*)": r"oggi\1 di sera",
    r"^bu akşam": "bugün akşam",
    r"^(?:el|este|ce|na|no) (?=[^\W\d])": "",
    r"^daqui a ": "em ",
    r"^yarin\b": "yarın",
    r"^fra ": "tra ",
    r"^(?:dans|en|em|tra|za) (\d+ ?h ?\d*)$": r"in \1",
}

_HOUR, _MINUTE = r"(?<![\d:./])(?P<hour>\d{1,2})", r"(?P<minute>\d{1,2})"
_END = r"(?![\w:]|[./]\d)"
_ALWAYS = (
    rf"{_HOUR} ?[時时点點시](?![間간]) ?(?:(?P<half>[半반])|{_MINUTE} ?[分분]?)?(?:に|에|钟)?",
    rf"{_HOUR} ?uhr {_MINUTE}$",
    rf"{_HOUR}(?:[:.]{_MINUTE})? ?uhr\b",
    rf"\b(?:{_AT}) {_HOUR}(?:[:.h]{_MINUTE})?(?: ?(?:h|horas|heures|час(?:ов|а)?))?"
    rf"(?:'[dt][ae])?{_END}(?! ?[ap]\.?m\b)",
    rf"{_HOUR}(?: ?(?:h|heures|horas))?(?= (?:{_MORNING_AFTER}|{_EVENING_AFTER}))",
    rf"(?:(?<=akşam )|(?<=sabah )){_HOUR}{_END}",
)
# Where "20h" is a time of day. Elsewhere, and after "in", it is a length of time.
_WITH_H = ("fr", "pt", "es")
_H = rf"(?<!\bdans )(?<!\b[ie][nm] )(?<!\bdentro de ){_HOUR} ?h(?:s|eures|oras)?(?: ?{_MINUTE})?\b"
_DOTTED = re.compile(r"(?<![\d./])([01]?\d|2[0-3])\.(00|1[3-9]|[2-5]\d)$")  # and so not a date
_CHINESE_DAY = re.compile(r"(?<=\d月) ?(\d{1,2}) ?[日号]")
_CLOCK = r"(\d{1,2}:\d\d)"


def plain_clock(text: str, locale: str) -> str:
    """In small letters and plain digits, with whatever is not a time of day left as it is."""
    language, text = locale.partition("-")[0], unicodedata.normalize("NFKC", text)
    text = text.replace("İ", "i").lower()
    text = " ".join("".join(str(unicodedata.decimal(ch, ch)) for ch in text).split())
    text = _DOTTED.sub(r"\1:\2", text)
    if language == "en":
        return text
    for pattern, known in _SYNONYMS.items():
        text = re.sub(pattern, known, text)
    for pattern in (*_ALWAYS, *([_H] if language in _WITH_H else [])):
        text = " ".join(re.sub(pattern, _as_clock, text).split())
    for before, after, half in ((_MORNING, _MORNING_AFTER, "am"), (_EVENING, _EVENING_AFTER, "pm")):
        text = re.sub(rf"(?:{before}) ?{_CLOCK}|{_CLOCK} (?:{after})", rf" \1\2{half}", text)
    text = re.sub(r"\b((?:0?0|1[3-9]|2\d):\d\d)[ap]m", r"\1", text)
    if language == "zh" and "年" not in text:  # `dateparser` knows this form only with a year
        text = _CHINESE_DAY.sub(r" \1 ", text)
    return " ".join(re.sub(r"(?<=[日天曜])[のは]", " ", text).split())


def _as_clock(found: re.Match[str]) -> str:
    parts = found.groupdict()
    minute = 30 if parts.get("half") else int(parts.get("minute") or 0)
    return f" {parts['hour']}:{minute:02} "
