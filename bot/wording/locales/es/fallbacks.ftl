fallback-pictures = { $why ->
     [permission] Esto va en texto porque aquí me falta el permiso Adjuntar archivos.
     [filter] El filtro de Discord rechazó mi imagen, así que por ahora va en texto. La moderación puede revisar la Configuración de seguridad del servidor.
     [own_filter] El filtro de Discord rechazó mi imagen, así que por ahora va en texto. Puedes revisar Contenido y redes sociales en tus ajustes de Discord.
     [limited] Discord limitó la subida de archivos en este servidor, así que por ahora va en texto. La persona propietaria puede preguntarle a Discord por qué.
    *[other] Discord rechazó mi imagen, así que por ahora va en texto.
    }
fallback-file = Discord rechazó el archivo. Inténtalo más tarde, o en otro canal.
fallback-names = Discord rechazó un nombre, así que por ahora los omito. Con `/profile` cambias el tuyo, y la moderación puede revisar AutoMod.
fallback-name = Asiento { $number }
fallback-text = Discord rechazó el texto de este mensaje. La moderación puede revisar AutoMod.
fallback-form = Si no se abrió un formulario, pulsa el botón otra vez.
fallback-no-answer = Discord no me respondió y no pude terminar. Inténtalo de nuevo en un momento.
fallback-not-allowed = Discord no me dejó hacer eso aquí. La moderación puede revisar mis permisos.
fallback-replaced = Este mensaje ya no está al día. Busca uno más reciente.
