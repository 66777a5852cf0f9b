"""What the rules refuse. Each message is fit to show to whoever made the mistake."""


class RulesError(ValueError):
    """Anything that the rules refuse."""


class UnknownGame(RulesError):
    """No game has this id, or not in this version of its rules."""


class BadOption(RulesError):
    """An option that the game lacks, or a value outside its range."""


class IllegalMove(RulesError):
    """A move that cannot be made now."""


class MalformedMove(IllegalMove):
    """Something that is never a move of this game."""
