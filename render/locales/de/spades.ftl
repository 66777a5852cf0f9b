spades-title = Spades
spades-drawn-hand-of = Runde { $number } von { $count }
spades-drawn-no-bid = Ansage offen
spades-drawn-taken = Stiche { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Null
    *[other] Null, Stiche: { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Sagt Null an
    *[other] Sagt { $bid } an
    }
spades-drawn-nil = Null
spades-drawn-score = Punkte
spades-drawn-tricks = Stiche
spades-drawn-bags = Über
spades-drawn-total = Angesagte Stiche
spades-drawn-trumps = Trumpf
spades-drawn-unbroken = Noch nicht ausspielbar
spades-drawn-broken = Ausspielbar

spades-drawn-all-made = Beide Teams haben erfüllt
spades-drawn-one-missed = Ein Team hat verfehlt
spades-drawn-both-missed = Beide Teams haben verfehlt
spades-sum-before = Vor dieser Runde
spades-sum-contract = Ansage { $bid }, Stiche { $taken }
spades-sum-nil = Null geschafft ({ $name })
spades-sum-nil-failed = Null verfehlt ({ $name })
spades-sum-bags = Überstiche: { $new } neu, { $total } gesamt
spades-sum-extra = Überstiche
spades-sum-penalty = Strafe für { $paid }, Rest { $left }
