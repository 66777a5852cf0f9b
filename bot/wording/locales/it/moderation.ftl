people-organisers = <@&{ $role }> ha i poteri dei moderatori sui tavoli.
people-no-organisers = Un ruolo organizzatore ha i poteri dei moderatori sui tavoli. Questo server non ne ha.
people-pick-role = Ruolo organizzatore
people-about-nicknames = Con i soli nickname del server, qui non si usano i nomi scelti in `/profile`.
people-nicknames = { $is_on ->
     [yes] Solo nickname: sì
    *[no] Solo nickname: no
    }
people-commands =
    `/remove` toglie qualcuno dal tavolo di questo canale
    `/bar` esclude qualcuno dal bot in questo server, fino a `/unbar`
    `/reset-leaderboard` azzera una classifica
    Puoi anche avviare, impostare o chiudere (`/end`) qualsiasi tavolo.
people-barred = **Esclusioni ({ $count }):** { $names }

command-moderate = Moderatori: vedi le esclusioni, e consenti solo i nickname del server
command-remove = Moderatori: rimuovi qualcuno dal tavolo di questo canale
command-bar = Moderatori: escludi qualcuno da Card Night in questo server
command-unbar = Moderatori: fai giocare di nuovo una persona esclusa
command-reset-leaderboard = Moderatori: azzera una classifica
    .game = Quale gioco; se non lo dici, tutti
moderation-whom = Quale membro
moderation-removed = <@{ $user }> è fuori da questo tavolo, e può tornare solo su invito dell'host.
moderation-barred = <@{ $user }> non può più giocare qui, ed è fuori dai tavoli del server. `/unbar` toglie l'esclusione.
moderation-unbarred = <@{ $user }> può di nuovo giocare qui.
moderation-not-barred = <@{ $user }> non ha esclusioni. `/moderate` mostra chi ne ha.
stats-not-a-member = Questa persona non è in questo server, quindi le sue statistiche non vengono mostrate qui.

reset-one = Azzero la classifica di { $game }?
reset-all = Azzero tutte le classifiche di questo server?
reset-about = Posizioni e rating ripartono da zero. Ognuno tiene le sue partite, vittorie e serie. **Non si può annullare.**
reset-confirm = Azzera la classifica
reset-cancel = Annulla
reset-done = Fatto. La prossima partita apre la nuova classifica.
reset-kept = Non ho azzerato nulla.
