"""The log: plain lines on standard error, with no secret in them."""

import logging
import re

from bot.tools import metrics

# The token of an interaction is part of a URL, and so of any error that names one.
_IN_URLS = re.compile(
    r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+"
    r"|(postgres(?:ql)?://[^:/\s]*:)(?!\d+[/,][^@\s]*(?:\s|$))[^@\s]+"  # a password, not a port
    r"|([?&](?:ssl)?password=)[^&\s]+"
)


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _IN_URLS.sub(r"\1\2\3[hidden]", super().format(record))
        return text.replace(self._token, "[hidden]") if self._token else text


class _ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        metrics.ERRORS.inc()


def start_logging(level: str, token: str | None = None) -> None:
    number = logging.getLevelNamesMapping()[level.upper()]
    writer = logging.StreamHandler()
    writer.setFormatter(DiscreetFormatter(token))
    # Libraries never get to debug: at that level they write out whole messages, hands included.
    logging.basicConfig(
        level=max(number, logging.INFO), handlers=[writer, _ErrorCounter(logging.ERROR)]
    )
    logging.getLogger("bot").setLevel(number)
