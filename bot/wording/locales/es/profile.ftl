profile-heading = Tu perfil
    .note = Solo tú ves esto. Los cambios llegan a tus mesas al instante.
profile-name = **Nombre:** { $name }
profile-name-from-discord = **Nombre:** { $name } (de Discord)
profile-picture = **Imagen:** { $picture }
profile-backs = **Reversos:** { $backs }
profile-hand = { $by_dm ->
     [yes] **Tu mano:** por MD y en el canal
    *[no] **Tu mano:** en el canal, con **{ button-my-hand }**
    }
profile-about-text-only = «Solo texto» pone cada imagen en palabras, para lectores de pantalla.

profile-change-name = Cambiar nombre
profile-use-discord-name = Usar el de Discord
profile-names-used = Nombres que ya usaste
profile-show-pictures = Imagen
profile-show-backs = Reversos
profile-done = Volver al perfil
profile-switch-by_dm = Mano por MD: { $is_on ->
     [yes] sí
    *[no] no
    }
profile-switch-four_colours = Cuatro colores: { $is_on ->
     [yes] sí
    *[no] no
    }
profile-switch-text_only = Solo texto: { $is_on ->
     [yes] sí
    *[no] no
    }
profile-switch-tips = Consejos: { $is_on ->
     [yes] sí
    *[no] no
    }
profile-switch-forced_moves = Autojugar forzadas: { $is_on ->
     [yes] sí
    *[no] no
    }
profile-switch-invitations = Invitaciones: { $is_on ->
     [yes] sí
    *[no] no
    }
profile-name-form = Tu nombre en la mesa
    .hint = En cualquier idioma, y con emojis si quieres

profile-sheet-alt = Una lámina para elegir: { $names }.
profile-pictures-heading = Tu imagen
profile-pick-picture = Elige una imagen
profile-backs-heading = El reverso de tus cartas
    .note = La mesa usa el de quien la lleva. Tu mano usa el tuyo.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = ¿Para qué juego?
profile-all-games = Para todos los juegos
profile-pick-back = Elige un reverso

forget-question =
    ### ¿Borrar todos tus datos?
    En todos los servidores:
    - saldrás de tus partidas, y una IA ocupará tu asiento
    - se borrarán tu perfil, tus estadísticas, tu Elo y tus partidas por MD
    - se quitará tu nombre de las partidas guardadas, que los demás conservan
    {"**"}No se puede deshacer.** Los mensajes que ya están en Discord se quedan, y también el veto de un servidor.
forget-erase = Borrar todo
forget-keep = Conservar todo
