fallback-pictures = { $why ->
     [permission] Isto está em texto porque não tenho a permissão Anexar arquivos aqui.
     [filter] O filtro de mídia do Discord recusou minha imagem, então por enquanto vai em texto. A moderação pode conferir a Configuração de segurança do servidor.
     [own_filter] O filtro de mídia do Discord recusou minha imagem, então por enquanto vai em texto. Confira Conteúdo e social nas suas configurações do Discord.
     [limited] O Discord limitou o envio de arquivos neste servidor, então por enquanto vai em texto. Quem tem a posse do servidor pode perguntar o motivo ao Discord.
    *[other] O Discord recusou minha imagem, então por enquanto vai em texto.
    }
fallback-file = O Discord recusou o arquivo. Tente mais tarde, ou em outro canal.
fallback-names = O Discord recusou um nome, então por enquanto os nomes ficam de fora. `/profile` muda o seu, e a moderação pode conferir o AutoMod.
fallback-name = Pessoa { $number }
fallback-text = O Discord recusou o texto desta mensagem. A moderação pode conferir o AutoMod.
fallback-form = Se nenhum formulário abriu, toque no botão de novo.
fallback-no-answer = O Discord não me respondeu, e não consegui terminar. Tente de novo daqui a pouco.
fallback-not-allowed = O Discord não me deixou fazer isso aqui. A moderação pode conferir minhas permissões.
fallback-replaced = Esta mensagem está desatualizada. Procure uma mais nova.
