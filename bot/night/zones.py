"""How a time zone is shown."""

import re


def zone_label(zone: str) -> str:
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone.replace("_", " ")
