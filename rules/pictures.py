"""The picture decks of Concentration and Old Maid: 26 pictures each."""

from string import ascii_uppercase
from types import MappingProxyType
from typing import NamedTuple


class Picture(NamedTuple):
    name: str
    symbol: str  # an emoji, or the letter or number itself

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return self.name

    @property
    def is_emoji(self) -> bool:
        return not self.symbol.isascii()


def _deck(symbols: str, names: str) -> tuple[Picture, ...]:
    pairs = zip(names.split(", "), symbols.split(), strict=True)
    return tuple(Picture(name, symbol) for name, symbol in pairs)


OLD_MAID = Picture("Old Maid", "👵")

# Every shuffle starts from these orders, so they are part of every saved game.
DECKS = MappingProxyType(
    {
        "alphabet": tuple(Picture(f"letter {letter}", letter) for letter in ascii_uppercase),
        "numbers": tuple(Picture(f"number {number}", str(number)) for number in range(1, 27)),
        "animals": _deck(
            "🐶 🐱 🐭 🐰 🦊 🐼 🐨 🐯 🦁 🐮 🐷 🐸 🐵 🐔 🐧 🦉 🐘 🦒 🦓 🐢 🐍 🐙 🦀 🐳 🦋 🐝",
            "dog, cat, mouse, rabbit, fox, panda, koala, tiger, lion, cow, pig, frog, monkey, "
            "chicken, penguin, owl, elephant, giraffe, zebra, turtle, snake, octopus, crab, "
            "whale, butterfly, bee",
        ),
        "transportation": _deck(
            "🚗 🚕 🚌 🚓 🚑 🚒 🚚 🚜 🏎️ 🏍️ 🛵 🚲 🛴 🛹 🚂 🚄 🚋 🚡 ✈️ 🚁 🚀 🛸 ⛵ 🚤 🚢 🛶",
            "car, taxi, bus, police car, ambulance, fire engine, truck, tractor, racing car, "
            "motorcycle, moped, bicycle, scooter, skateboard, steam train, bullet train, tram, "
            "cable car, airplane, helicopter, rocket, flying saucer, sailboat, speedboat, ship, "
            "canoe",
        ),
        "household": _deck(
            "🛋️ 🛏️ 🪑 🚪 🪟 🛁 🚽 🚿 🧹 🧺 🧼 🪥 🧻 🪣 💡 🕯️ 🔑 ⏰ 📺 ☎️ 🫖 🍳 ✂️ 🔨 🪴 🗑️",
            "sofa, bed, chair, door, window, bathtub, toilet, shower, broom, basket, soap, "
            "toothbrush, paper roll, bucket, light bulb, candle, key, alarm clock, television, "
            "telephone, teapot, frying pan, scissors, hammer, houseplant, wastebasket",
        ),
        "music": _deck(
            "🎹 🎸 🎻 🎺 🎷 🥁 🪘 🪗 🪕 🪇 🪈 🪉 📯 🔔 🎤 🎧 📻 🔊 💿 🎼 🎵 🎛️ 🪩 💃 🩰 📣",
            "piano, guitar, violin, trumpet, saxophone, drum, conga, accordion, banjo, maracas, "
            "flute, harp, horn, bell, microphone, headphones, radio, speaker, disc, treble clef, "
            "note, mixer, disco ball, dancer, ballet shoes, megaphone",
        ),
    }
)
