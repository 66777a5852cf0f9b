help-tour =
    ### Card Night
    Scrivi `/play`, scegli un gioco e premi **{ button-start }**. Gli amici premono **{ button-join }**, e i posti che restano vanno all'IA.
help-section =
    .together = Per trovarsi
    .during = Durante una partita
    .yours = Per te
    .managers = Per chi gestisce il server
help-command =
    .play = `/play` apre un tavolo, qui o in DM con me
    .invite = `/invite` tiene un posto a qualcuno
    .tables = `/tables` elenca le lobby, le partite in cui entrare e le serate di carte del server
    .night = `/night` organizza una serata per tutto il server
    .daily = `/daily` è una partita breve al giorno, con le stesse carte per tutti
    .season = `/season` mostra la classifica della stagione, su tutti i giochi
    .games = `/games` elenca le tue partite, prima quelle in cui tocca a te
    .hand = `/hand` mostra le tue carte, solo a te
    .table = `/table` riporta il tavolo in fondo alla chat
    .leave = `/leave` lascia il tuo posto a un'IA
    .end = `/end` chiude il tavolo: se non sei in testa, hai perso
    .resume = `/resume` riprende una partita in pausa
    .profile = `/profile` imposta nome, avatar, dorso delle carte e il solo testo per i lettori di schermo
    .stats = `/stats` mostra i tuoi risultati
    .leaderboard = `/leaderboard` mostra la classifica del server
    .forget-me = `/forget-me` cancella ciò che conservo su di te
    .settings = `/settings` imposta le regole della casa
    .moderate = `/moderate` spiega `/remove`, `/bar`, `/unbar` e `/reset-leaderboard`
help-credits = Emoji: [Twemoji](<https://github.com/jdecked/twemoji>) di Twitter, Inc. e altri collaboratori, con licenza [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), ridimensionate e messe sulle carte. Font: Fredoka One, Nunito, Noto Sans e Noto Sans CJK, con SIL Open Font License.
help-pick-game = Leggi le regole di un gioco
help-to-tour = Torna alla guida
help-more-in-servers = In un server che ha Card Night ci sono anche serate, classifiche e regole della casa.

help-example-alt = Una partita in corso.
help-options = **Opzioni**, dal pulsante **{ button-setup }** della lobby
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; di solito { $usual }): { $help }.
help-range = da { $low } a { $high }
