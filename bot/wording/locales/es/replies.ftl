reply-not-saved = No pude guardarlo, así que nada cambió. Inténtalo de nuevo en un momento.
reply-went-wrong = Algo falló de mi lado. Tu partida está a salvo: inténtalo de nuevo.

reply-opened-in = Tu mesa está lista en <#{ $channel }>.
reply-no-thread = No pude crear un hilo, así que tu mesa está en este canal.
reply-thread-name = { $game } con { $host }
reply-thread-plain-name = Mesa de cartas
reply-invited = Invité a <@{ $user }> y le guardo un asiento.
reply-started = Empieza la partida.

reply-seat-taken = El asiento es tuyo.
reply-seat-given = La IA se queda con ese asiento.
reply-left-table = Dejaste la mesa.
reply-left-game = Dejaste la partida. Una IA ocupa tu asiento.
reply-ended = La mesa está cerrada.
reply-resumed = La partida continúa.

reply-table-moved = La mesa está al final del chat.
reply-hand-is-above = Tu mano está más arriba, en este MD. También se abre con **{ button-my-hand }**, en la mesa.
reply-dms-closed = No puedo enviarte MD, así que aquí tienes tus cartas. **{ button-my-hand }** las vuelve a abrir.
reply-dms-closed-aloud = <@{ $user }>, no puedo enviarte MD. Pulsa **{ button-my-hand }** en <#{ $channel }> para ver tus cartas de { $game }.
reply-no-files = Necesito el permiso Adjuntar archivos para enviar eso aquí. La moderación puede dármelo.
reply-silence = { $why ->
     [not_installed] La partida sigue en silencio: este bot se instaló sin su módulo de voz.
     [host_not_in_voice] La partida sigue en silencio: quien lleva la mesa no está en un canal de voz.
     [no_permission] La partida sigue en silencio: necesito los permisos Conectar y Hablar en el canal de voz de quien lleva la mesa.
     [busy] La partida sigue en silencio: otra mesa usa la única conexión de voz de este servidor.
    *[failed] La partida sigue en silencio: no pude conectarme al canal de voz.
    }

reply-erased = Listo: borré todos tus datos. Si vuelves a jugar, empiezas de cero.
reply-kept = No se borró nada.
reply-former-player = Persona anónima
