spades-title = Picche
spades-drawn-hand-of = Mano { $number } di { $count }
spades-drawn-no-bid = Da dichiarare
spades-drawn-taken = Prese { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Zero
    *[other] Zero, prese: { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Dichiara zero
    *[other] Dichiara { $bid }
    }
spades-drawn-nil = Zero
spades-drawn-score = Punti
spades-drawn-tricks = Prese
spades-drawn-bags = Sacchi
spades-drawn-total = Prese dichiarate
spades-drawn-trumps = briscola
spades-drawn-unbroken = Apertura vietata
spades-drawn-broken = Apertura permessa

spades-drawn-all-made = Entrambe le squadre riescono
spades-drawn-one-missed = Una squadra fallisce
spades-drawn-both-missed = Entrambe le squadre falliscono
spades-sum-before = Prima di questa mano
spades-sum-contract = Dichiarate { $bid }, prese { $taken }
spades-sum-nil = Zero riuscito ({ $name })
spades-sum-nil-failed = Zero fallito ({ $name })
spades-sum-bags = Sacchi: { $new } in più, { $total } in tutto
spades-sum-extra = Prese in più
spades-sum-penalty = Penalità per { $paid } sacchi, resto { $left }
