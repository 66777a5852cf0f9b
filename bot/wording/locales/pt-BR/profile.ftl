profile-heading = Seu perfil
    .note = Só você vê isto. As mudanças chegam às suas mesas na hora.
profile-name = **Nome:** { $name }
profile-name-from-discord = **Nome:** { $name } (do Discord)
profile-picture = **Imagem:** { $picture }
profile-backs = **Versos:** { $backs }
profile-hand = { $by_dm ->
     [yes] **Sua mão:** por DM e no canal
    *[no] **Sua mão:** no canal, em **{ button-my-hand }**
    }
profile-about-text-only = “Só texto” põe cada imagem em palavras, para leitores de tela.

profile-change-name = Mudar nome
profile-use-discord-name = Usar nome do Discord
profile-names-used = Nomes que você já usou
profile-show-pictures = Imagem
profile-show-backs = Versos
profile-done = Voltar ao perfil
profile-switch-by_dm = Mão por DM: { $is_on ->
     [yes] sim
    *[no] não
    }
profile-switch-four_colours = Quatro cores: { $is_on ->
     [yes] sim
    *[no] não
    }
profile-switch-text_only = Só texto: { $is_on ->
     [yes] sim
    *[no] não
    }
profile-switch-tips = Macetes: { $is_on ->
     [yes] sim
    *[no] não
    }
profile-switch-forced_moves = Jogada forçada auto: { $is_on ->
     [yes] sim
    *[no] não
    }
profile-switch-invitations = Convites: { $is_on ->
     [yes] sim
    *[no] não
    }
profile-name-form = Seu nome na mesa
    .hint = Em qualquer idioma, e vale emoji

profile-sheet-alt = Uma cartela para escolher: { $names }.
profile-pictures-heading = Sua imagem
profile-pick-picture = Escolha uma imagem
profile-backs-heading = O verso das suas cartas
    .note = A mesa usa o de quem a comanda. Sua mão usa o seu.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = Para qual jogo?
profile-all-games = Para todos os jogos
profile-pick-back = Escolha um verso

forget-question =
    ### Apagar tudo sobre você?
    Em todos os servidores, isso vai:
    - tirar você das suas partidas, e uma IA fica no seu lugar
    - apagar seu perfil, suas estatísticas, seu Elo e suas partidas por DM
    - tirar seu nome das partidas salvas, que as outras pessoas mantêm
    {"**"}Não dá para desfazer.** As mensagens que já estão no Discord continuam lá, e o bloqueio de um servidor também.
forget-erase = Apagar tudo
forget-keep = Manter tudo
