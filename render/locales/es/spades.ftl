spades-title = Picas
spades-drawn-hand-of = Mano { $number } de { $count }
spades-drawn-no-bid = Sin apuesta
spades-drawn-taken = Bazas { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] Nulo
    *[other] Nulo, ganó { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] Apostó nulo
    *[other] Apostó { $bid }
    }
spades-drawn-nil = Nulo
spades-drawn-score = Puntos
spades-drawn-tricks = Bazas
spades-drawn-bags = Bolsas
spades-drawn-total = Bazas apostadas
spades-drawn-trumps = triunfo
spades-drawn-unbroken = Aún no se abre con picas
spades-drawn-broken = Ya se abre con picas

spades-drawn-all-made = Los dos equipos cumplieron
spades-drawn-one-missed = Un equipo falló una apuesta
spades-drawn-both-missed = Los dos equipos fallaron
spades-sum-before = Antes de esta mano
spades-sum-contract = Apuesta { $bid }, bazas { $taken }
spades-sum-nil = Nulo logrado ({ $name })
spades-sum-nil-failed = Nulo fallido ({ $name })
spades-sum-bags = Bolsas: { $new } más, { $total } en total
spades-sum-extra = Bazas de más
spades-sum-penalty = Castigo por { $paid } bolsas, resto { $left }
