### Choosing a language, in /profile and /settings.

# This catalogue's own language, as its speakers call it: "Deutsch", not a word for English.
language-name = English
# The option of /profile.
language-option = The language that you read in
# Entries of a menu. $language is a language's name for itself.
language-own = Language: { $language }
    .discord = Language: same as Discord
# The choice of /profile's option.
language-as-discord = Same as Discord
language-of-tables = Tables in: { $language }
    .host = Tables in: the host's language
# The placeholder of both menus.
language-pick = Language

# A name that could be mistaken, and the Discord username that settles it.
name-with-username = { $name } ({ $username })
# What someone may type for no quiet hours, with commas between. English is understood as well.
typed-quiet-off = off, none, no, never
