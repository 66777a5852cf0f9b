"""The AI characters, by id, with their portraits. Their names and lines are in the catalogue."""

CHARACTERS = {
    "bolt": "🤖",
    "ember": "🐲",
    "fizz": "👽",
    "boo": "👻",
    "merlin": "🧙",
    "pearl": "🧜",
    "count": "🧛",
    "pixel": "👾",
    "rex": "🦖",
    "stardust": "🦄",
    "frost": "⛄",
    "gourd": "🎃",
}
