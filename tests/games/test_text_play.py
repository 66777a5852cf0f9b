"""Every game can be finished by someone who has only the text to go by.

Each player here works out from the words alone which button there must be, and presses it.
"""

import re

import pytest

from rules import GAMES
from tests.games.playing import start
from tests.packs import SHORT, ByGame


def line(text, opening):
    return re.search(rf"^{opening}(.*?)\.", text, re.MULTILINE)[1]


def hand(text):
    """Each card as its rank and suit. A hand is told by suit, with its numbers in digits."""
    names = "two three four five six seven eight nine ten".split()  # noqa: SIM905
    words = {str(number): name for number, name in enumerate(names, 2)}
    cards, waiting = [], []
    for word in re.findall(r"\w+", line(text, "Your hand: ")):
        if word in ("clubs", "diamonds", "hearts", "spades"):
            cards += [(rank, word) for rank in waiting]
            waiting = []
        elif word not in ("of", "and"):
            waiting.append(words.get(word, word))
    return cards


def label(card):
    return f"{card[0].title()} of {card[1]}"


def concentration(text, memory):
    memory |= {int(at): name for name, at in re.findall(r"(\w+) at (\d+)", text)}
    left = []
    for run in line(text, "Face down: ").split(", "):
        ends = [int(number) for number in run.split(" to ")]
        left += range(ends[0], ends[-1] + 1)
    wanted = "Find its match" in text and re.search(r"Face up: (\w+)", text)
    matching = [at for at in left if wanted and memory.get(at) == wanted[1]]
    return f"Card {[*matching, *(at for at in left if at not in memory), *left][0]}"


def crazy_eights(text, memory):
    if "Call the suit" in text:
        return f"Hearts (you hold {sum(suit == 'hearts' for _, suit in hand(text))})"
    rank, suit = line(text, "On the pile: the ").split(" of ")
    suit = called[1] if (called := re.search(r"The suit called is (\w+)", text)) else suit
    fitting = [card for card in hand(text) if card[0] in (rank, "eight") or card[1] == suit]
    return label(fitting[0]) if fitting else "Draw"


def frogs(text, memory):
    led = re.search(r"Follow with (\w+)", text)
    following = [card for card in hand(text) if led and card[1] == led[1]]
    card = (following or hand(text))[-1]
    points = {"ten": 10, "five": 5, "ace": 4, "king": 3, "queen": 2, "jack": 1}.get(card[0])
    return label(card) + (f" ({points} point{'s' * (points > 1)})" if points else "")


def euchre(text, memory):
    if upcard := re.search(r"Upcard: the (\w+) of (\w+)", text):
        return next(one for one in memory["labels"] if one.endswith(" of ".join(upcard.groups())))
    if "Call a suit" in text:
        return "Pass"
    bower = re.search(r"jack of (\w+) \(left bower, a trump\)", line(text, "Your hand: "))
    cards = [card for card in hand(text) if not (bower and card == ("jack", bower[1]))]
    suits = {label(card): card[1] for card in cards}
    if bower:
        suits[bower[0].capitalize()] = line(text, "Trumps: ")
    if "Discard a card" in text:
        del suits[re.search(r"Taken up: the (.*?)\.", text)[1].capitalize()]
    led = re.search(r"Follow with (\w+)", text)
    return next(card for card, suit in suits.items() if not led or suit == led[1])


def go_fish(text, memory):
    memory["taps"] = memory.get("taps", 0) + 1
    if "Who will you ask?" in text:
        others = [label for label in memory["labels"] if label.startswith("Ask ")]
        return others[memory["taps"] % len(others)]
    held = line(text, "Your hand: ")
    ranks = held.split("; " if " of " in held else ", ")
    rank, _, suits = ranks[memory["taps"] // 2 % len(ranks)].partition(" of ")
    count, _, rank = rank.rpartition(" ")  # "2 fives", or in full, "five of clubs and hearts"
    plural = rank if count else "sixes" if rank == "six" else f"{rank}s"
    held = int(count or len(re.split(", | and ", suits)))
    return plural.title() + f" ({held})" * (held > 1)


def old_maid(text, memory):
    return "Take card " + re.search(r"offers (\d+) card", text)[1]


def war(text, memory):
    piles = [int(cards) for cards in re.findall(r": (\d+) cards?\.", text)]
    memory["wars"] = memory.get("wars", 0) + 1
    assert len(piles) == 2
    if "Flip to fight the war" in text:
        return "Flip"
    return "Run to next war" if memory["wars"] < 5 else "Run to the end"


def hearts(text, memory):
    cards = hand(text)
    if "to pass" in text:
        memory["picked"] = picked = memory.get("picked", 0) + 1
        return label(cards[-picked]) if picked <= 3 else "Pass left"
    if "to begin" in text:
        return "Two of clubs"
    if led := re.search(r"Follow with (\w+)", text):
        cards = [card for card in cards if card[1] == led[1]]
    elif "but a heart" in text or "No heart" in text:
        cards = [card for card in cards if card[1] != "hearts"]
    return label(min(cards, key=lambda card: card == ("queen", "spades")))


def spades(text, memory):
    cards = hand(text)
    if "how many tricks" in text:
        return "Bid 1"
    if led := re.search(r"Follow with (\w+)", text):
        return label(next(card for card in cards if card[1] == led[1]))
    return label(min(cards, key=lambda card: card[1] == "spades" and "but a spade" in text))


def gin_rummy(text, memory):
    if "You have gin!" in text:
        return "Gin"
    if "New card: " not in text:
        return "Pass" if "or pass" in text else "Draw"
    return line(text, "New card: the ").capitalize()


PLAYERS = ByGame(
    {
        "concentration": concentration,
        "crazy-eights": crazy_eights,
        "frogs": frogs,
        "go-fish": go_fish,
        "old-maid": old_maid,
        "war": war,
        "hearts": hearts,
        "spades": spades,
        "euchre": euchre,
        "gin-rummy": gin_rummy,
    }
)


@pytest.mark.spread(3)
@pytest.mark.parametrize("game", GAMES)
async def test_the_text_alone_is_enough_to_finish(room, game):
    channel = room.add_channel("no-pictures", bot_lacks=["attach_files"])
    _, panels = await start(room, game, where=channel, **SHORT[game])
    panel, memory = panels[room.alice], {}

    for _ in range(200):
        assert panel.picture is None
        if "Rematch" in panel.labels:
            break
        memory["labels"] = panel.labels
        assert await room.alice.press(panel, PLAYERS[game](panel.text, memory)) is None

    assert re.search(r"^## .* win", panel.text, re.MULTILINE)
