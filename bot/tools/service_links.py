"""The variables that Kubernetes and Docker's links set, named after a service such as ours."""

import re

# A name's ending, and the value that goes with it.
_SHAPES = (
    (r"_SERVICE_(HOST|PORT(_\w+)?)", r".*"),
    (r"_PORT_\d+_(TCP|UDP|SCTP)(_\w+)?", r".*"),
    (r"_PORT", r"(tcp|udp|sctp)://.*"),
    (r"_NAME", r"/[^/]+/[^/]+"),
    (r"_ENV_.+", r".*"),
)


def is_service_link(name: str, value: str) -> bool:
    """The value counts too: a service `cardnight-metrics` sets CARDNIGHT_METRICS_PORT=tcp://..."""
    return any(
        re.fullmatch(f"(?i).+{ending}", name) and re.fullmatch(f"(?s){shape}", value)
        for ending, shape in _SHAPES
    )
