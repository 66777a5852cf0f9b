help-tour =
    ### Card Night
    Escribe `/play`, elige un juego y pulsa **{ button-start }**. Tu gente pulsa **{ button-join }**, y la IA ocupa los asientos que sobren.
help-section =
    .together = Para juntarse
    .during = Durante la partida
    .yours = Lo tuyo
    .managers = Para quien gestiona el servidor
help-command =
    .play = `/play` abre una mesa, aquí o por MD conmigo
    .invite = `/invite` le guarda un asiento a alguien
    .tables = `/tables` muestra las salas, las partidas con sitio y las noches de cartas del servidor
    .night = `/night` organiza una noche de cartas para todo el servidor
    .daily = `/daily` es una partida corta al día, con las mismas cartas para todo el mundo
    .season = `/season` muestra la tabla de la temporada, de todos los juegos
    .games = `/games` muestra tus partidas, primero donde te toca
    .hand = `/hand` te muestra tus cartas, solo a ti
    .table = `/table` trae la mesa al final del chat
    .leave = `/leave` cede tu asiento a una IA
    .end = `/end` cierra la mesa: pierdes, salvo que vayas ganando
    .resume = `/resume` reanuda una partida en pausa
    .profile = `/profile` cambia tu nombre, imagen y reversos, y activa el modo de texto para lectores de pantalla
    .stats = `/stats` muestra cómo te ha ido
    .leaderboard = `/leaderboard` muestra la clasificación del servidor
    .forget-me = `/forget-me` borra lo que guardo de ti
    .settings = `/settings` define las reglas de la casa
    .moderate = `/moderate` explica `/remove`, `/bar`, `/unbar` y `/reset-leaderboard`
help-credits = Emojis: [Twemoji](<https://github.com/jdecked/twemoji>), de Twitter, Inc. y otros colaboradores, bajo [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), redimensionados y puestos en cartas. Fuentes: Fredoka One, Nunito, Noto Sans y Noto Sans CJK, bajo la SIL Open Font License.
help-pick-game = Lee las reglas de un juego
help-to-tour = Volver a la guía
help-more-in-servers = En un servidor con Card Night también hay noches de cartas, clasificaciones y reglas de la casa.

help-example-alt = Una partida en curso.
help-options = **Opciones**, en los **{ button-setup }** de la sala
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; normal: { $usual }): { $help }.
help-range = de { $low } a { $high }
