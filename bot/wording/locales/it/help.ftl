help-tour =
    ### Card Night
    Scrivi `/play`, scegli un gioco e premi **{ button-start }**. Gli amici premono **{ button-join }**, e i posti che restano vanno all'IA. Su ogni tavolo, **{ button-rules }** ti spiega come si gioca.

    {"**"}Per trovarsi**
    `/play` apre un tavolo, qui o in DM con me
    `/invite` tiene un posto a qualcuno
    `/tables` elenca le lobby aperte e le serate di carte del server
    `/night` organizza una serata per tutto il server
    `/daily` è una partita breve al giorno, con le stesse carte per tutti

    {"**"}Durante una partita**
    `/games` elenca le tue partite, prima quelle in cui tocca a te
    `/hand` mostra le tue carte, solo a te
    `/table` riporta il tavolo in fondo al canale
    `/leave` lascia il tuo posto a un'IA
    `/end` chiude il tavolo: se non sei in testa, hai perso
    `/resume` riprende una partita in pausa

    {"**"}Per te**
    `/profile` imposta nome, avatar, dorso delle carte e il solo testo per i lettori di schermo
    `/stats` mostra i tuoi risultati
    `/leaderboard` mostra la classifica del server
    `/forget-me` cancella ciò che conservo su di te

    {"**"}Per chi gestisce il server**
    `/settings` imposta le regole della casa
    `/moderate` spiega `/remove`, `/bar`, `/unbar` e `/reset-leaderboard`
help-credits = Emoji: [Twemoji](<https://github.com/jdecked/twemoji>) di Twitter, Inc. e altri collaboratori, con licenza [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), ridimensionate e messe sulle carte. Font: Fredoka One, Nunito, Noto Sans e Noto Sans CJK, con SIL Open Font License.
help-pick-game = Leggi le regole di un gioco
help-to-tour = Torna alla guida

help-example-alt = Una partita in corso.
help-options = **Opzioni**, per `/play` o il pulsante **{ button-setup }** della lobby
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; di solito { $usual }): { $help }.
help-range = da { $low } a { $high }
