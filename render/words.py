"""Every word that is drawn in a picture."""

from collections.abc import Sequence

from rules import Rank, Suit

AI = "AI"
NAMELESS = "Player"
OPEN_SEAT = "Open"
CARD_BACKS = "Card backs"
PORTRAITS = "Characters"
YOUR_TURN = "Your turn!"
TO_PLAY = "to play"
GAME_OVER = "Game over"
YOU_WIN = "You win!"
A_DRAW = "It's a draw!"


def count(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")


def quoted(saying: str) -> str:
    return f"“{saying}”"


def points(number: int) -> str:
    return count(number, "pt")


def first_to(goal: int) -> str:
    return f"First to {goal}"


def hand_over(number: int) -> str:
    return f"End of hand {number}"


def wins(names: Sequence[str]) -> str:
    if len(names) > 2:
        return f"{len(names)} players share the win!"
    return " and ".join(names) + (" wins!" if len(names) == 1 else " win!")


# Crazy 8's

BLOCKED = "Blocked: nobody can play"
WENT_OUT = "Out!"


def went_out(name: str) -> str:
    return f"{name} went out"


def suit_name(suit: Suit) -> str:
    return suit.name.title()


# Concentration

MOST_PAIRS = "Most pairs wins"


def pairs(number: int) -> str:
    return count(number, "pair")


# Frogs in the Pond

LED = "led"
SPADE_JACK = "J♠"
LAST_TRICK = "Last trick"
TEAMS = ("🟦", "🔴")  # two shapes, not only two colours


def took_last_trick(name: str) -> str:
    return f"{name} took the last trick"


def team_points(side: int, number: int) -> str:
    return f"{TEAMS[side]} {points(number)}"


# Go Fish

MOST_BOOKS = "Most books wins"
GO_FISH = "Go fish!"
LUCKY = "Lucky!"
ALL_BOOKS_MADE = "Every book is made"


def books(number: int) -> str:
    return count(number, "book")


def first_to_books(goal: int) -> str:
    return f"First to {books(goal)}"


def ask_for(rank: Rank) -> str:
    return f"Any {rank.name.lower() if rank > Rank.TEN else rank}s?"


def hand_across(number: int) -> str:
    return f"Yes, {number}!"


# Old Maid

AVOID_THE_MAID = "Don't be left with her"
SAFE = "Safe!"
WINNER = "Winner!"
YOU_OFFER = "You offer"


def maids_to_end(number: int) -> str:
    return f"Ends at {number} Old Maids"


def offers(name: str) -> str:
    return f"{name} offers"


def you_took(symbol: str) -> str:
    return f"You took {symbol}"


def you_gave(symbol: str) -> str:
    return f"You gave {symbol}"


def tally(symbol: str, number: int) -> str:
    return f"{symbol} × {number}"


def left_with_maid(name: str) -> str:
    return f"{name} has the Old Maid!"


# War

TAKE_THEM_ALL = "Take all 52 cards"
TIE_MEANS_WAR = "A tie starts a war"


def cards(number: int) -> str:
    return count(number, "card")


def battle(number: int) -> str:
    return f"Battle {number}"


def war(depth: int) -> str:
    return {1: "War!", 2: "Double war!", 3: "Triple war!"}.get(depth, f"War × {depth}!")


def takes(number: int) -> str:
    return f"Takes {number}"


def piles_through(battles: int) -> str:
    return f"The piles through {count(battles, 'battle')}"
