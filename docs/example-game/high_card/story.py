"""Which message of locales/en.ftl to say, and with what values."""

from collections.abc import Sequence

from bot.games.kit import Event, Reader, Story, Words

from high_card.rules import HighCardOptions, HighCardView, Kept, Swapped, highest


class HighCardStory(Story[HighCardView]):
    def goal(self, options: HighCardOptions, words: Words) -> str:
        return words.say("high-card-goal", count=options.winning_score)

    def rules(self, options: HighCardOptions, words: Words) -> str:
        return words.say("high-card-rules", count=options.winning_score)

    def describe(self, view: HighCardView, reader: Reader) -> list[str]:
        return [
            reader.say("high-card-holds", who=reader.who(seat), card=reader.card(card), count=score)
            for seat, (card, score) in enumerate(zip(view.cards, view.scores, strict=True))
        ]

    def describe_ending(self, view: HighCardView, reader: Reader) -> list[str]:
        return self.describe(view, reader)

    def tell(self, events: Sequence[Event], reader: Reader) -> str:
        match events:
            case [Kept(seat, card)]:
                return reader.say("high-card-kept", who=reader.who(seat), card=reader.card(card))
            case [Swapped(seat, old, new)]:
                who, gave, got = reader.who(seat), reader.card(old), reader.card(new)
                return reader.say("high-card-swapped", who=who, old=gave, new=got)
        return ""

    def prompt(self, view: HighCardView, reader: Reader, step: str) -> str:
        return reader.say("high-card-prompt")

    def outcome(self, view: HighCardView, reader: Reader) -> str:
        best = highest(view.cards)
        if len(best) > 1:
            return reader.say("high-card-tied", names=reader.group(best))
        card = reader.card(view.cards[best[0]])
        return reader.say("high-card-scored", who=reader.who(best[0]), card=card)
