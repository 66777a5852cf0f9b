### Spades, model-translated. Terms: bid = deklaracja, nil = zero, bag = nadróbka, trumps = atu.

spades-blurb = W parze deklarujesz, ile lew weźmiesz. Piki są atu.
spades-rated = Liczą się gry do 500 lub więcej, chyba że mają limit poniżej 8 rozdań.
spades-score = { $count ->
     [one] { $count } punkt
     [few] { $count } punkty
    *[many] { $count } punktów
    }
spades-aim = Cel: { spades-score }
spades-aim-hands = { $count ->
     [one] { $count } rozdanie
     [few] { $count } rozdania
    *[many] { $count } rozdań
    }

spades-rules-play =
    Grasz w **parze** z osobą naprzeciwko. Każdy dostaje 13 kart i **deklaruje**, ile lew weźmie.
    - Ktoś wychodzi, a reszta dokłada po karcie. To jest **lewa**. Dołóż do koloru, jeśli możesz. Jeśli nie, zagraj cokolwiek.
    - **Piki są atu**: wygrywa najwyższy pik, a bez pików najwyższa karta w kolorze wyjścia. As jest najwyższy. Kto bierze, ten wychodzi.
    - W piki można wyjść dopiero, gdy jakiś pik już padł, chyba że nie masz nic innego.
    - Jeśli para weźmie sumę swoich deklaracji, dostaje 10 za każdą zadeklarowaną lewę. Jeśli nie, tyle samo traci.
spades-rules-bags = - Każda dodatkowa lewa to **nadróbka** za 1 punkt. Nadróbki się sumują, a co dziesiąta kosztuje 100.
spades-rules-no-bags = - Każda dodatkowa lewa daje 1 punkt.
spades-rules-nil = - **Zero** to deklaracja, że nie weźmiesz żadnej lewy. Daje 100, a jeśli coś weźmiesz, kosztuje 100. Takie lewy są dodatkowe i nie liczą się do deklaracji pary.
spades-rules-winning = Gra kończy się, gdy po rozdaniu któraś para ma { spades-score } albo -200. Wygrywa wyższy wynik.
spades-rules-hands = Kończy się najpóźniej po rozdaniu nr { $number }.

spades-option-winning_score = Punkty do wygranej
    .help = Wynik, który kończy grę
spades-option-hands = Rozdania
    .help = Kończy grę po tylu rozdaniach
spades-option-no_bags = Nadróbki bez kary
    .help = Dziesięć nadróbek nie kosztuje 100
spades-option-no_nil = Bez zera
    .help = Najniższa deklaracja to 1

spades-button-bid = { $bid ->
     [0] Deklaruj zero
    *[other] Deklaruj { $bid }
    }
spades-button-nil = Zero…
spades-button-higher = { $bid } lub więcej…
spades-button-back = Wróć
spades-prompt-bid = Ile lew deklarujesz?
spades-prompt-nil =
    Deklarujesz zero lew?
    Zero daje 100. Jeśli weźmiesz lewę, kosztuje 100.
spades-prompt-lead = Wyjdź, ale nie w piki.

spades-tip-bid = Policz asy, króle i wysokie piki. Deklaracje w parze się sumują.
spades-tip-play = Wygrywa najwyższa karta w kolorze wyjścia, chyba że ktoś zagra pika.
spades-tip-trump = Możesz teraz przebić: każdy pik bije inne kolory.
spades-tip-nil = Aby utrzymać zero, zagraj najwyższą kartę, która jeszcze przegrywa.
spades-tip-cover = W twojej parze jest zero do osłony, więc graj wysoko.
spades-tip-bags = Wasza deklaracja jest ugrana. Dalsze lewy to nadróbki, a dziesięć kosztuje 100.

spades-shown-seat = { $bid ->
     [0] { $name }: zero, lewy { $taken }.
    *[other] { $name }: deklaracja { $bid }, lewy { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = lewy { $taken } z { $bid }
spades-fact-bags = { $count ->
     [one] { $count } nadróbka
     [few] { $count } nadróbki
    *[many] { $count } nadróbek
    }
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = Piki są atu i żaden jeszcze nie padł.
spades-shown-broken = Piki są atu i można w nie wychodzić.

spades-who-bids = { $who ->
     [you] Deklarujesz
    *[other] { $who } deklaruje
    }
spades-told-bid = { $bid ->
     [0] { spades-who-bids } zero.
    *[other] { spades-who-bids } { $bid }.
    }
spades-told-trick = { who-takes } lewę.
spades-outcome = { $group }: { $points } w tym rozdaniu.

spades-hint-bid = { spades-button-bid }.
spades-hint-play = Zagraj { $card }.
spades-why-holds = Mniej więcej tyle są warte twoje karty (piki: { $spades }, inne asy i króle: { $honours }).
spades-why = { $aim ->
     [nil] Twoje karty mają szansę przegrać każdą lewę.
     [catch_up] Gra może się teraz skończyć, a ostrożniejsza deklaracja zostawi was w tyle.
     [duck] Ta karta nie wygra, więc twoje zero przetrwa tę lewę.
     [hope] Ktoś może ją jeszcze przebić i uratować twoje zero.
     [cover] Pomaga osłonić zero w twojej parze.
     [attack] Zostawia lewę rywalom, którzy grają zero.
     [press] Lewa zostaje niska, więc rywal grający zero może być zmuszony ją wziąć.
     [win] Nikt jej nie przebije.
     [top] Jest najwyższa z pozostałych w kolorze, więc pobije ją tylko pik.
     [try] Daje ci prowadzenie, choć w grze jest jeszcze wyższa karta.
     [exit] W grze są wyższe karty tego koloru, a ta może którąś wyciągnąć.
     [partner] Lewa należy na razie do twojej pary, więc ją zostaw.
     [no_bag] Nie potrzebujecie więcej lew, a ta byłaby nadróbką.
     [wait] Odpuść tę lewę i zachowaj lepszą kartę na później.
     [lost] Tej lewy nie weźmiesz, a tę kartę najlepiej oddać.
    *[forced] Nie masz innego wyboru.
    }

spades-preset-quick = Szybka gra, rozdania: { $hands }
spades-preset-single-hand = Jedno rozdanie
