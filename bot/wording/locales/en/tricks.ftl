### What games of tricks share. `$card` is a card: "Q♥", or "the queen of hearts".
### `$suit` is "♥ hearts", or "hearts".

tricks-prompt-lead = Lead any card.
tricks-prompt-follow = Follow with { $suit }.
tricks-prompt-any = No { $suit }: play any.
tricks-shown-led = The suit led is { $suit }.
# `$plays` is tricks-told, and `$won` is who took it.
tricks-shown-last = Last trick: { $plays } { $won }
tricks-shown-not-led = No card has been led.
tricks-shown-hand = Your hand: { $cards }.
tricks-shown-partner = Your partner is { $whom }.
# `$deeds` is a list of the first and the next: "Sam played 2♥, you 9♥ and Kim K♥".
tricks-told = { $deeds }.
tricks-deed-first = { Who } played { $card }
tricks-deed-next = { $who ->
     [you] you { $card }
    *[other] { $who } { $card }
    }
