concentration-blurb = Vire duas cartas, lembre o que viu e ache mais pares que todo mundo.
concentration-score = { $count ->
     [1] { $count } par
    *[other] { $count } pares
    }
concentration-aim = Vence quem fizer mais pares
concentration-rules =
    São { $cards } cartas viradas para baixo: { concentration-score } para achar.
    - Na sua vez, vire **duas cartas** pelo número, uma depois da outra.
    - Se forem **iguais**, o par é seu e você joga de novo.
    - Se não, a vez passa. As duas ficam à mostra até alguém virar outra, então olhe bem.
    - As cartas nunca mudam de lugar, e vale virar uma que você já viu.
    Quando as cartas acabam, vence quem tem mais pares.

concentration-option-pairs = Pares
    .help = Quantos pares ficam na mesa
concentration-option-deck = Baralho
    .help = As figuras das cartas
    .alphabet = letras
    .numbers = números
    .animals = animais
    .transportation = transportes
    .household = casa
    .music = música

concentration-button-card = Carta { $position }
concentration-button-face-up = Carta { $position }: { $picture }
concentration-button-taken = Carta { $position }: já saiu
concentration-button-symbol = “{ $symbol }”
concentration-menu = Vire uma carta de { $first } a { $last }

concentration-prompt-flip = Vire uma carta.
concentration-prompt-again = Um par! Jogue de novo.
concentration-prompt-second = Ache o par de { $picture }.
concentration-prompt-second-spelled = Ache o par dela.

concentration-tip-match = Vire duas cartas. Se forem iguais, o par é seu e você joga de novo.
concentration-tip-remember = As cartas erradas desviram, mas não mudam de lugar: lembre onde estão.
concentration-tip-most = Quando as cartas acabam, vence quem tem mais pares.

concentration-card-at = a { $position } ({ $picture })
concentration-shown-face-up = À mostra: { $cards }.
concentration-shown-face-down = Viradas para baixo: { $positions }.
concentration-run = { $first } a { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score } ({ $pairs }).
    }

concentration-told-matched = { Who } fez par de { $pairs }.
concentration-told-flipped = { $count ->
     [0] { Who } virou { $card }.
    *[other] { Who } fez par de { $pairs }, e depois virou { $card }.
    }
concentration-told-missed = { $count ->
     [0] { Who } errou com { $cards }.
    *[other] { Who } fez par de { $pairs }, e depois errou com { $cards }.
    }

concentration-outcome = { Who } levou o último par: { $picture }.
concentration-ending-found = { $who ->
     [you] Seus pares: { $pairs }.
    *[other] Pares de { $who }: { $pairs }.
    }

concentration-hint = Vire a carta { $position }.
concentration-why-known = Você já viu { $picture } na { $first } e na { $second }.
concentration-why-new = Nenhum par conhecido, então tente uma carta nova: ainda há { $count } para descobrir.
concentration-why-old = Sim, uma já vista: uma nova ajudaria mais quem joga contra você.

concentration-preset-quick = Rápida: { $pairs } pares
