reply-not-saved = Ich konnte das nicht speichern, also bleibt alles beim Alten. Versuch es gleich noch mal.
reply-went-wrong = Bei mir ist etwas schiefgelaufen. Dein Spielstand bleibt erhalten: Versuch es noch mal.

reply-opened-in = Dein Tisch steht in <#{ $channel }> bereit.
reply-no-thread = Ich konnte keinen Thread erstellen, darum steht dein Tisch in diesem Kanal.
reply-thread-name = { $game } mit { $host }
reply-thread-plain-name = Kartentisch
reply-invited = <@{ $user }> ist eingeladen, ein Platz ist reserviert.
reply-started = Los geht’s!

reply-seat-taken = Der Platz gehört dir.
reply-seat-given = Die KI behält den Platz.
reply-left-table = Du hast den Tisch verlassen.
reply-left-game = Du hast das Spiel verlassen. Eine KI hat deinen Platz.
reply-ended = Der Tisch ist geschlossen.
reply-resumed = Das Spiel geht weiter.

reply-table-moved = Der Tisch steht jetzt ganz unten im Chat.
reply-hand-is-above = Deine Hand steht weiter oben in dieser DM. **{ button-my-hand }** am Tisch öffnet sie auch.
reply-dms-closed = Ich kann dir keine DMs schicken, darum sind deine Karten hier. **{ button-my-hand }** öffnet sie wieder.
reply-dms-closed-aloud = <@{ $user }>, ich kann dir keine DMs schicken. Drück **{ button-my-hand }** in <#{ $channel }>, um deine Karten für { $game } zu sehen.
reply-no-files = Dafür brauche ich hier die Berechtigung „Dateien anhängen“. Ein Mod kann sie mir geben.
reply-silence = { $why ->
     [not_installed] Es geht ohne Ton weiter: Dieser Bot wurde ohne Sprachfunktion installiert.
     [host_not_in_voice] Es geht ohne Ton weiter: Der Host ist in keinem Sprachkanal.
     [no_permission] Es geht ohne Ton weiter: Ich brauche im Sprachkanal des Hosts die Berechtigungen „Verbinden“ und „Sprechen“.
     [busy] Es geht ohne Ton weiter: Ein anderer Tisch nutzt die einzige Sprachverbindung dieses Servers.
    *[failed] Es geht ohne Ton weiter: Ich bin nicht in den Sprachkanal gekommen.
    }

reply-erased = Erledigt: Ich habe alles über dich gelöscht. Wenn du wieder spielst, fängst du neu an.
reply-kept = Nichts wurde gelöscht.
reply-former-player = Unbekannt
