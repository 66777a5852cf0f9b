### Euchre. `$card` is a card: "Q♥", or "the queen of hearts". `$suit` is "♥ hearts", or "hearts".
### `$name` is another player's name, and never the reader's.
### Terms: trumps; upcard (the card turned up after the deal); to call (trumps); makers (the side
### that called); defenders; right and left bower; to go alone; to sit out; euchred.

# At most 70 characters.
euchre-blurb = Call trumps, and take three of five tricks with your partner.
euchre-rated = Games to 10 or more are rated.
euchre-score = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } trick
    *[other] { $tricks } tricks
    }
euchre-aim = First to { euchre-score }
euchre-preset-quick = Quick game to { $winning_score }
euchre-preset-single-hand = Single hand

## The rules: the bidding, then one of the next two, then the play.

euchre-rules-bidding =
    The player opposite is your **partner**. The cards run from nine to ace. Everyone gets five, and one more is turned up: the **upcard**.
    - In turn, pass or **call** its suit as **trumps**. On a call, the dealer takes the upcard and discards another card in secret.
    - If all pass, each may call any other suit.
euchre-rules-redeal = - If all pass again, the next player deals.
euchre-rules-stuck = - The dealer may not pass a second time.
euchre-rules-play =
    - The jack of trumps is highest: the **right bower**. Next is the other jack of that colour, the **left bower**, which is a trump and no longer of its own suit. Then come ace, king, queen, ten and nine.
    - Everyone plays one card to a **trick**, and must follow the suit led if they can. The highest trump wins, or else the highest card of that suit. The winner leads next.
    - The side that called, the **makers**, scores 1 for three or four tricks and 2 for all five. With fewer it is **euchred**, and the other side scores 2.
    - Call **alone** and your partner sits out. All five tricks then score 4.
    The first side to { euchre-score } wins.

## Options. A help text has at most 60 characters.

euchre-option-winning_score = Winning score
    .help = The score that ends the game
euchre-option-stick_the_dealer = Stick the dealer
    .help = The dealer must call if everyone else passes twice

## Buttons. `$what` is who gets the upcard, or in the second round a suit. Keep them short.

euchre-button-call = Call: { $what }
euchre-button-alone = Alone: { $what }
euchre-gets-you = you get { $card }
euchre-gets-partner = partner { $name } gets { $card }
euchre-gets-opponent = opponent { $name } gets { $card }
euchre-gets-nobody = nobody gets { $card }
euchre-button-pass = Pass
euchre-button-go-alone = Go alone…
euchre-button-back = Back
# The left bower's button, and its name in text-only play.
euchre-button-trump = { $card } (trump)
euchre-bower = { $card } (left bower, a trump)

## What to do now. A first line has about 26 letters.

euchre-prompt-call = Make { $suit } trumps?
euchre-prompt-name = Call a suit, or pass.
euchre-prompt-stuck = You must call a suit.
euchre-prompt-discard = Discard a card in secret.
euchre-prompt-alone =
    Play without your partner?
    { $name } would sit out. All five tricks then score 4, not 2.
# `$suit` is trumps, and `$led` is the suit printed on the card.
euchre-bower-led = The left bower, { $card }, counts as { $suit }, so trumps were led.
euchre-bower-follows = Your left bower, { $card }, counts as { $suit }, so it follows suit.
euchre-bower-stays = Your left bower, { $card }, counts as { $suit }, so it doesn't follow { $led }.
euchre-aside-out = You sit this hand out: your partner { $name } is going alone.
euchre-aside-decided =
    The hand plays itself out.
    No choice can change the score now.

## For a beginner

euchre-tip-call = Call if your side can take three tricks. The best trumps are the two jacks of that colour.
euchre-tip-name = Any suit but the upcard's may now be trumps, and nobody gets that card.
euchre-tip-discard = Keep trumps and aces. With none of a suit left, you can trump it.
euchre-tip-lead = The others must follow your card's suit. Only a higher one or a trump beats it.
euchre-tip-follow = You must play the suit that was led if you can. Your partner's tricks count as yours.
euchre-tip-void = Any trump beats the other suits. Save yours if your partner is winning.

## What the picture shows

euchre-shown-trumps = Trumps: { $suit }. Maker: { Who }.
euchre-shown-out = { $who ->
     [you] You sit out: your partner is alone.
    *[other] { $who } sits out: the maker is alone.
    }
euchre-shown-upcard = Dealer: { Who }. Upcard: { $card }.
euchre-shown-taken = Dealer: { Who }. Taken up: { $card }.
euchre-shown-left = Dealer: { Who }. Turned down: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

## What happened

euchre-told-passed = { Who } passed.
euchre-told-turned-down = The upcard, { $card }, was turned down.
euchre-told-called = { Who } called { $suit }.
euchre-told-alone = { Who } called { $suit }, alone.
euchre-told-took-up = { Who } took up { $card }.
euchre-told-discard = { Who } discarded.
euchre-told-own-discard = You discarded { $card }.
euchre-told-trick = { Who } took the trick.
euchre-outcome-passed = Everyone passed, so nobody scores.
# Each follows euchre-told-called or euchre-told-alone.
euchre-outcome-made = The makers took { euchre-tricks }, for { euchre-score }.
euchre-outcome-euchred = Euchred! The makers took { euchre-tricks }, so the defenders score { euchre-score }.

## A hint is the move, then one reason.

euchre-hint-pass = Pass.
euchre-hint-call = Call { $suit }.
euchre-hint-alone = Go alone in { $suit }.
euchre-hint-discard = Discard { $card }.
euchre-hint-play = Play { $card }.
euchre-why-holds = It looks best with what you'd hold. Trumps: { $trumps }. Bowers among them: { $bowers }. Other aces: { $aces }.
euchre-why-assists = Your partner gets the upcard.
euchre-why = { $why ->
     [pass-looks-better] With these cards, a call is likely to do worse.
     [feeds-dealer] A call would give an opponent a trump, and your cards don't make up for that.
     [empties-suit] That leaves you none of its suit, so you can trump it.
     [least-useful] It's the card that you're least likely to need.
     [only-card] It's the only card you may play.
     [unbeatable] No opponent can beat it.
     [top-of-suit] Only a trump can beat it.
     [helps-maker] Your partner called, so a trump lead draws the opponents' trumps.
     [draws-trumps] Leading a trump makes the others spend theirs.
     [goes-ahead] It's the highest so far, though it may yet be beaten.
     [partner-ahead] Your partner is winning the trick, so leave it to them.
     [cannot-win] You can't win this trick, and can best spare this card.
     [saves-better] Let this trick go, and keep your better card for later.
    *[looks-best] It may not win, but it looks the best lead for the tricks to come.
    }
