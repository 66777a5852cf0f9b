"""A move of Crazy 8's and the reason for it, as a hint or a review puts them."""

from bot.games.kit import Move, Reader, Reason
from rules.ai.crazy_eights import reasons
from rules.games.crazy_eights import (
    Call,
    Draw,
    Last,
    Play,
    Swap,
)


def move(advised: Move, reader: Reader) -> str:
    match advised:
        case Play(card):
            return reader.say("crazy-eights-hint-play", card=reader.card(card))
        case Call(suit):
            return reader.say("crazy-eights-hint-call", suit=reader.suit(suit))
        case Swap(seat):
            return reader.say("crazy-eights-hint-swap", whom=reader.who(seat))
        case Last():
            return reader.say("crazy-eights-hint-last")
    return reader.say("crazy-eights-hint-draw" if advised == Draw() else "crazy-eights-hint-pass")


def why(reason: Reason, reader: Reader) -> str:
    return _plain_why(reason, reader) or _party_why(reason, reader) or _why(reason, reader)


def _plain_why(reason: Reason, reader: Reader) -> str | None:
    """The reasons that hold no facts."""
    match reason:
        case reasons.NothingFits():
            return reader.say("crazy-eights-why-nothing-fits")
        case reasons.GoesOut():
            return reader.say("crazy-eights-why-goes-out")
        case reasons.OnlyFit():
            return reader.say("crazy-eights-why-only-fit")
        case reasons.SavesEight():
            return reader.say("crazy-eights-why-saves-eight")
        case reasons.BestOdds():
            return reader.say("crazy-eights-why-best-odds")
        case reasons.ShedsCard():
            return reader.say("crazy-eights-why-sheds-card")
        case reasons.KeepsMoreSuits():
            return reader.say("crazy-eights-why-more-suits")
        case reasons.PlaysOutBetter():
            return reader.say("crazy-eights-why-plays-out")
    return None


def _party_why(reason: Reason, reader: Reader) -> str | None:
    match reason:
        case reasons.CallsLast():
            return reader.say("crazy-eights-why-calls-last")
        case reasons.TakesStack(cards):
            return reader.say("crazy-eights-why-takes-stack", cards=cards)
        case reasons.PassesStack(seat, cards):
            return reader.say("crazy-eights-why-passes-stack", whom=reader.who(seat), cards=cards)
        case reasons.TakesHand(seat, cards):
            return reader.say("crazy-eights-why-takes-hand", whom=reader.who(seat), cards=cards)
        case reasons.KeepsHand():
            return reader.say("crazy-eights-why-keeps-hand")
    return None


def _why(reason: Reason, reader: Reader) -> str:
    match reason:
        case reasons.HitsNext(_, seat, cards):
            return reader.say("crazy-eights-why-hits-next", whom=reader.who(seat), cards=cards)
        case reasons.NextLacksSuit(seat, suit):
            who = reader.who(seat)
            return reader.say("crazy-eights-why-next-lacks", who=who, suit=reader.suit(suit))
        case reasons.ShedsPoints(points, seat, cards):
            whom = reader.who(seat)
            return reader.say("crazy-eights-why-sheds", count=points, whom=whom, cards=cards)
        case reasons.KeepsSuit(suit, held):
            return reader.say("crazy-eights-why-keeps", cards=held, suit=reader.suit(suit))
        case reasons.ScarceSuit(suit, unseen):
            return reader.say("crazy-eights-why-scarce", count=unseen, suit=reader.suit(suit))
    raise NotImplementedError(reason)
