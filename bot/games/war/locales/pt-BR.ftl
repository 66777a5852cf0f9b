war-blurb = A carta mais alta leva as duas, e empate dá guerra. Pura sorte, puro drama.
war-score = { $count ->
     [1] { $count } carta
    *[other] { $count } cartas
    }
war-aim = Leve as 52 cartas
war-rules =
    Cada lado tem meio baralho, virado para baixo. Leve as 52 cartas para vencer.
    - Toque em **{ war-button-flip }** para mostrar sua carta de cima. A mais alta leva as duas. O ás é a maior, e o naipe não importa.
    - Empate dá **guerra**: cada lado põe { war-score } para baixo e vira mais uma. A mais alta leva tudo, e outro empate dá outra guerra.
    - Faltou carta na guerra? Sua última carta luta por você.
    Uma partida tem centenas de batalhas. **{ war-button-run-to-war }** vira por você até dar empate, e **{ war-button-run-to-end }**, até alguém vencer. Isso só vale para o seu lado, e **{ button-stop }** interrompe.

war-option-face_down = Cartas para baixo
    .help = Quantas cada lado põe para baixo numa guerra

war-button-flip = Virar
war-button-run-to-war = Ir até a guerra
war-button-run-to-end = Ir até o fim
war-prompt-flip = Deixe correr ou vire.
war-prompt-fight = Vire para ir à guerra!
war-prompt-length = Até o fim, 1 ou 2 minutos.
war-running-to-war = { Who } está no automático até a próxima guerra.
war-running-to-end = { Who } está no automático até o fim.

war-tip-flip = Cada lado vira uma carta, e a mais alta leva as duas. O ás é a maior.
war-tip-war = Empate dá guerra: cada lado põe { war-score } para baixo, e a próxima decide tudo.
war-tip-run = Uma partida tem centenas de batalhas. **{ war-button-run-to-end }** vira por você.

war-kind = { $wars ->
     [1] guerra
     [2] guerra dupla
     [3] guerra tripla
    *[other] guerra de { $wars } empates
    }
war-shown-battle = { $wars ->
     [0] Batalha { $number }.
    *[other] Batalha { $number }: { war-kind }.
    }
war-shown-laid = { Who } virou { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
     [1] { $card } sobre { $down } carta fechada
    *[other] { $card } sobre { $down } cartas fechadas
    }
war-shown-flips = { $earlier }, depois { $flip }
war-shown-taken = { Who } levou { war-score }.
war-shown-seat = { Who }: { war-score }.

war-told-flipped = { $down ->
     [0] { Who } virou { $card }.
    *[other] { Who } pôs { $down } para baixo e virou { $card }.
    }
war-told-tied = { $wars ->
     [1] Guerra!
     [2] Guerra dupla!
     [3] Guerra tripla!
    *[other] Guerra de { $wars } empates!
    }
war-told-won = { $wars ->
     [0] { Who } ganhou com { $high } contra { $low } e levou { $count } cartas.
    *[other] { Who } ganhou a { war-kind } com { $high } contra { $low } e levou { $count } cartas.
    }

war-length = { $battles ->
     [1] { $battles } batalha
    *[other] { $battles } batalhas
    } e { $wars ->
     [1] { $wars } guerra
    *[other] { $wars } guerras
    }
war-outcome = { Who } levou todas as cartas, depois de { war-length }.
war-outcome-tie = Os dois lados ficaram sem cartas num empate, depois de { war-length }.
war-ending-last-battle = A última batalha foi assim. { $laid }
war-ending-peak = { Who } chegou a ter { war-score }.
