help-tour =
    ### Card Night
    Escribe `/play`, elige un juego y pulsa **{ button-start }**. Tu gente pulsa **{ button-join }**, y la IA ocupa los asientos que sobren. En cualquier mesa, **{ button-rules }** explica cómo se juega.

    {"**"}Para juntarse**
    `/play` abre una mesa, aquí o por MD conmigo
    `/invite` le guarda un asiento a alguien
    `/tables` muestra las salas abiertas y las noches de cartas del servidor
    `/night` organiza una noche de cartas para todo el servidor
    `/daily` es una partida corta al día, con las mismas cartas para todo el mundo

    {"**"}Durante la partida**
    `/games` muestra tus partidas, primero donde te toca
    `/hand` te muestra tus cartas, solo a ti
    `/table` trae la mesa al final del canal
    `/leave` cede tu asiento a una IA
    `/end` cierra la mesa: pierdes, salvo que vayas ganando
    `/resume` reanuda una partida en pausa

    {"**"}Lo tuyo**
    `/profile` cambia tu nombre, imagen y reversos, y activa el modo de texto para lectores de pantalla
    `/stats` muestra cómo te ha ido
    `/leaderboard` muestra la clasificación del servidor
    `/forget-me` borra lo que guardo de ti

    {"**"}Para quien gestiona el servidor**
    `/settings` define las reglas de la casa
    `/moderate` explica `/remove`, `/bar`, `/unbar` y `/reset-leaderboard`
help-credits = Emojis: [Twemoji](<https://github.com/jdecked/twemoji>), de Twitter, Inc. y otros colaboradores, bajo [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), redimensionados y puestos en cartas. Fuentes: Fredoka One, Nunito, Noto Sans y Noto Sans CJK, bajo la SIL Open Font License.
help-pick-game = Lee las reglas de un juego
help-to-tour = Volver a la guía

help-example-alt = Una partida en curso.
help-options = **Opciones**, para `/play` o los **{ button-setup }** de la sala
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; normal: { $usual }): { $help }.
help-range = de { $low } a { $high }
