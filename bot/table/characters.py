"""The AI characters, by id, with their portraits. Their names and lines are in the wording."""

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
