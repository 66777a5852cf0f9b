"""Which tests run by default. With THOROUGH set, or when `-k` or `::` names them, all do.

One that is marked `spread(n)` runs in n of its cases, and a `thorough` one is left out.
"""

import os
from collections import Counter, defaultdict
from math import fsum
from zlib import crc32

THOROUGH = bool(os.environ.get("THOROUGH"))


def varied(cases, traits, count=None):
    """The cases that differ most in their traits: `count` of them, or enough to show them all."""
    left, chosen, shown = [(case, traits(case)) for case in cases], [], Counter()
    unshown = {trait for _, own in left for trait in own}
    while left and (unshown if count is None else len(chosen) < count):
        # A plain sum rounds by a set's order, which differs between workers.
        novelty = [fsum(1 / 100 ** shown[trait] for trait in own) for _, own in left]
        case, own = left.pop(novelty.index(max(novelty)))
        chosen.append(case)
        shown.update(own)
        unshown -= own
    return chosen


def pytest_configure(config):
    for marker in (
        "spread(count): runs in that many of its cases, unless THOROUGH is set",
        "thorough: is long and has a quicker cousin, so it runs only if THOROUGH is set",
    ):
        config.addinivalue_line("markers", marker)


def pytest_collection_modifyitems(config, items):
    if THOROUGH or config.option.keyword or any("::" in one for one in config.args):
        return
    left_out, sweeps = set(), defaultdict(list)
    for item in items:
        if item.get_closest_marker("thorough"):
            left_out.add(item)
        elif spread := item.get_closest_marker("spread"):
            sweeps[item.parent, item.originalname, *spread.args].append(item)
    for (*_, count), cases in sweeps.items():
        left_out |= {*cases} - {*varied(sorted(cases, key=_precedence), _parameters, count)}
    config.hook.pytest_deselected(items=[item for item in items if item in left_out])
    items[:] = [item for item in items if item not in left_out]


def _precedence(item):
    """Each test has its own order, alike in every run. PostgreSQL is last: it may be missing."""
    return item.callspec.params.get("database_location") == "postgres", crc32(item.name.encode())


def _parameters(item):
    return {(name, repr(value)) for name, value in item.callspec.params.items()}
