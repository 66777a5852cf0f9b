## Gin Rummy

gin-rummy-title = Gin Rummy
gin-rummy-drawn-single-hand = Single hand
# A seat's turn, in a tag.
gin-rummy-drawn-drew = Drew
gin-rummy-drawn-took = Took { $card }
gin-rummy-drawn-discarded = Discarded { $card }
# Above a large number, and then two lines below it: about 16 letters each.
gin-rummy-drawn-deadwood = Deadwood
gin-rummy-drawn-after = { $deadwood } after a discard
gin-rummy-drawn-limit = Knock limit { $limit }
# The score sheet: its headline, a word before a sum, and what stands under some cards.
gin-rummy-drawn-knocked = { $name } knocked
gin-rummy-drawn-went-gin = Gin for { $name }!
gin-rummy-drawn-was-undercut = Undercut by { $name }!
gin-rummy-drawn-no-score = The stock ran out
gin-rummy-drawn-knock = Knock
gin-rummy-drawn-gin = Gin
gin-rummy-drawn-undercut = Undercut
gin-rummy-drawn-laid-off = Laid off
