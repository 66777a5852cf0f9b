spades-title = Espadas
spades-drawn-hand-of = Mão { $number } de { $count }
spades-drawn-no-bid = Sem aposta
spades-drawn-taken = Vazas { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Nulo
    *[other] Nulo, levou { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Apostou nulo
    *[other] Apostou { $bid }
    }
spades-drawn-nil = Nulo
spades-drawn-score = Pontos
spades-drawn-tricks = Vazas
spades-drawn-bags = Sacos
spades-drawn-total = Vazas apostadas
spades-drawn-trumps = trunfo
spades-drawn-unbroken = Ainda não pode puxar
spades-drawn-broken = Já pode puxar

spades-drawn-all-made = As duas duplas cumpriram
spades-drawn-one-missed = Uma dupla perdeu uma aposta
spades-drawn-both-missed = As duas duplas falharam
spades-sum-before = Antes desta mão
spades-sum-contract = Apostou { $bid }, levou { $taken }
spades-sum-nil = Nulo cumprido ({ $name })
spades-sum-nil-failed = Nulo perdido ({ $name })
spades-sum-bags = Sacos: mais { $new }, { $total } no total
spades-sum-extra = Vazas a mais
spades-sum-penalty = Multa por { $paid } sacos, resto { $left }
