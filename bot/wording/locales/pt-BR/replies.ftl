reply-not-saved = Não consegui salvar, então nada mudou. Tente de novo daqui a pouco.
reply-went-wrong = Algo deu errado do meu lado. Sua partida está a salvo: tente de novo.

reply-opened-in = Sua mesa está pronta em <#{ $channel }>.
reply-no-thread = Não consegui criar um tópico, então sua mesa está neste canal.
reply-thread-name = { $game } com { $host }
reply-thread-plain-name = Mesa de cartas
reply-invited = Convidei <@{ $user }> e guardei um lugar.
reply-started = A partida começou.

reply-seat-taken = O lugar é seu.
reply-seat-given = A IA ficou de vez com esse lugar.
reply-left-table = Você saiu da mesa.
reply-left-game = Você saiu da partida. Uma IA ficou no seu lugar.
reply-ended = A mesa está fechada.
reply-resumed = A partida voltou.

reply-table-moved = A mesa está no fim da conversa.
reply-hand-is-above = Sua mão está nesta DM, mais acima. Ela também abre em **{ button-my-hand }**, na mesa.
reply-dms-closed = Não consigo mandar DM para você, então suas cartas estão aqui. Para ver de novo, toque em **{ button-my-hand }**.
reply-dms-closed-aloud = <@{ $user }>, não consigo mandar DM para você. Toque em **{ button-my-hand }** em <#{ $channel }> para ver suas cartas de { $game }.
reply-no-files = Preciso da permissão Anexar arquivos para enviar isso aqui. A moderação pode liberar.
reply-silence = { $why ->
     [not_installed] A partida segue em silêncio: este bot foi instalado sem o módulo de voz.
     [host_not_in_voice] A partida segue em silêncio: quem comanda a mesa não está em um canal de voz.
     [no_permission] A partida segue em silêncio: preciso das permissões Conectar e Falar no canal de voz de quem comanda a mesa.
     [busy] A partida segue em silêncio: outra mesa está usando a única conexão de voz deste servidor.
    *[failed] A partida segue em silêncio: não consegui me conectar ao canal de voz.
    }

reply-erased = Pronto: apaguei tudo sobre você. Se jogar de novo, você começa do zero.
reply-kept = Nada foi apagado.
reply-former-player = Pessoa anônima
