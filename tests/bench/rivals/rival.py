"""What the benchmark asks of a rival."""


class Disagreement(Exception):
    """OpenSpiel's copy of a hand has parted from ours. The message says how."""


def agree(ours, theirs, about):
    if ours != theirs:
        raise Disagreement(about)


class Rival:
    """Plays every seat but ours, for one hand."""

    def __init__(self, match, rng):
        self.rng = rng
        self.allowances = []  # each time that a known difference in the rules came up

    def choose(self, view):
        raise NotImplementedError

    def follow(self, before, move, after):
        """Hears of each move of every seat, with the match before and after it."""
