### /season

command-season = Guarda la classifica della stagione, su tutti i giochi, e la tua posizione

season-heading = Stagione: { $season }
season-days-left = { $count ->
     [1] Ultimo giorno
    *[other] Ancora { $count } giorni
    }
season-final = Classifica finale
season-counting = Conteggio in corso
season-empty = Nessuno ha ancora punti. Gioca `/daily` per aprire la classifica.
season-none-of-yours = Non hai ancora punti. Il modo più rapido è `/daily`.
season-off = In questo server le stagioni sono disattivate. Chi lo gestisce può attivarle in `/settings`.
season-line = { $name }: { season-points }
season-points = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
season-yours = Tu: { $place }° posto su { $field }, { season-points }
season-yours-unplaced = Tu: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Serate
    .daily = Sfide del giorno
    .game = Persone battute
season-rule =
    .night = { $best } migliori serate: { $least }+ punti, per posizione
    .daily = { $best } migliori sfide: { $least }+, per posizione finale
    .game = { $best } migliori persone battute con rating: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Titolo: { $names }
    *[other] 👑 Titolo condiviso: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Ultimo titolo: { $names } ({ $season })
    *[other] 👑 Ultimo titolo, condiviso: { $names } ({ $season })
    }
season-role-not-given = Non ho potuto assegnare il ruolo del titolo. Chi gestisce il server trova il motivo in `/settings`.
season-button-earlier = Stagioni passate
season-button-present = Questa stagione
season-button-export = Esporta

season-exported = La classifica della stagione ({ $season }), per un foglio di calcolo.
season-column =
    .place = Posizione
    .name = Nome
    .username = Nome utente
    .points = Punti

stats-titles = 👑 Titoli di stagione: { $count } ({ $seasons })
command-leaderboard-people-only = Conta solo le partite tra persone, non quelle contro l'IA
leaderboard-between-people = Solo partite tra persone
leaderboard-button-people = Solo persone
leaderboard-button-all = Anche con IA
leaderboard-empty-of-people = In questa classifica non c'è ancora nessuno. Finisci una partita contro un'altra persona per aprirla.

settings-section-seasons = Stagioni
season-length = { $months ->
     [0] Disattivate
     [1] Un mese
    *[other] Tre mesi
    }
season-settings-off = Le stagioni sono disattivate. I punti e i titoli già vinti restano.
season-settings-ends = Questa stagione finisce a mezzanotte ({ $zone }): { $time }.
season-settings-zone = Il fuso orario è in **{ settings-section-nights }**.
season-settings-posted = Il podio viene annunciato in <#{ $channel }>.
season-settings-not-posted = Il podio non viene annunciato.
season-settings-role = <@&{ $role }> passa a chi vince ogni stagione.
season-settings-no-role = Un ruolo può passare a chi vince ogni stagione.
season-role-how = Per farlo mi serve Gestire i ruoli: in Impostazioni del server, sotto Ruoli, attivalo per il mio ruolo e trascina il mio ruolo sopra quello del titolo.
season-pick-channel = Annuncia il podio in…
season-pick-role = Ruolo del titolo
season-button-no-role = Nessun ruolo

refusal-no-such-season = Questo server non ha quella stagione. Scrivi `/season` per quella in corso.
refusal-podium-cannot-post = Non posso scrivere in <#{ $channel }>. Permettimi di vederlo, inviare messaggi e leggerne la cronologia, o scegli un altro canale.
refusal-champion-role = { $trouble ->
     [automatic] Nessuno può assegnare <@&{ $role }> a mano. Scegli un ruolo creato da te.
     [powers] <@&{ $role }> ha poteri di moderazione, nel server, in un canale o come ruolo organizzatore, quindi non lo assegno. Scegli un ruolo che non ne ha.
     [call] <@&{ $role }> è il ruolo per chiamare a giocare, e ognuno se lo dà da sé. Scegline un altro.
     [manager] Tu non potresti assegnare <@&{ $role }> a mano. Servono Gestire i ruoli e un tuo ruolo più in alto.
     [namer] Chi ha scelto <@&{ $role }> non può più assegnarlo, quindi non lo faccio nemmeno io. Deve sceglierlo di nuovo qualcuno che può.
    *[bot] Non posso assegnare <@&{ $role }>. { season-role-how }
    }
