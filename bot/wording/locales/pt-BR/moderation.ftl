people-organisers = <@&{ $role }> tem poderes de moderação sobre as mesas.
people-no-organisers = Um cargo de organização tem poderes de moderação sobre as mesas. Este servidor não tem nenhum.
people-pick-role = Cargo de organização
people-about-nicknames = Com “Só apelidos”, valem os do servidor, e não os nomes escolhidos em `/profile`.
people-nicknames = Só apelidos: { $is_on ->
     [yes] sim
    *[no] não
    }
people-commands =
    `/remove` tira alguém da mesa deste canal
    `/bar` impede alguém de usar o bot neste servidor, até um `/unbar`
    `/reset-leaderboard` zera um ranking
    Você também pode começar, ajustar ou fechar com `/end` qualquer mesa.
people-barred = **Pessoas barradas ({ $count }):** { $names }

command-moderate = Moderação: veja as pessoas barradas e permita só apelidos do servidor
command-remove = Moderação: remova alguém da mesa deste canal
command-bar = Moderação: barre alguém no Card Night neste servidor
command-unbar = Moderação: deixe uma pessoa barrada jogar de novo
command-reset-leaderboard = Moderação: zere um ranking
    .game = Qual jogo; por padrão, todos
moderation-whom = Qual membro
moderation-removed = <@{ $user }> está fora desta mesa, e só volta com convite de quem a comanda.
moderation-barred = Barrei <@{ $user }> aqui, e essa pessoa saiu das mesas do servidor. `/unbar` desfaz isso.
moderation-unbarred = <@{ $user }> pode jogar aqui de novo.
moderation-not-barred = <@{ $user }> não está entre as pessoas barradas. `/moderate` mostra quem está.
stats-not-a-member = Essa pessoa não está neste servidor, então as estatísticas dela não aparecem aqui.

reset-one = Zerar o ranking de { $game }?
reset-all = Zerar todos os rankings deste servidor?
reset-about = As posições e o Elo recomeçam. Cada pessoa mantém suas partidas, vitórias e sequências. **Não dá para desfazer.**
reset-confirm = Zerar ranking
reset-cancel = Cancelar
reset-done = Pronto. A próxima partida estreia o novo ranking.
reset-kept = Nada foi zerado.
