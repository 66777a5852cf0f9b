spades-title = Piki
spades-drawn-hand-of = Rozdanie { $number } z { $count }
spades-drawn-no-bid = Bez deklaracji
spades-drawn-taken = Lewy { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Zero
    *[other] Zero, lewy: { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Deklaruje zero
    *[other] Deklaruje { $bid }
    }
spades-drawn-nil = Zero
spades-drawn-score = Wynik
spades-drawn-tricks = Lewy
spades-drawn-bags = Nadr.
spades-drawn-total = Suma deklaracji
spades-drawn-trumps = atu
spades-drawn-unbroken = Wyjście zabronione
spades-drawn-broken = Wyjście dozwolone

spades-drawn-all-made = Obie drużyny ugrały swoje
spades-drawn-one-missed = Jedna drużyna nie ugrała
spades-drawn-both-missed = Żadna drużyna nie ugrała
spades-sum-before = Przed tym rozdaniem
spades-sum-contract = Deklaracja { $bid }, lewy { $taken }
spades-sum-nil = Zero ugrane ({ $name })
spades-sum-nil-failed = Zero przegrane ({ $name })
spades-sum-bags = Nadróbki: { $new }, łącznie { $total }
spades-sum-extra = Nadróbki
spades-sum-penalty = Kara za { $paid }, reszta { $left }
