fallback-pictures = { $why ->
     [permission] Nur als Text, weil mir hier die Berechtigung „Dateien anhängen“ fehlt.
     [filter] Discords Medienfilter hat mein Bild abgelehnt, darum vorerst als Text. Ein Mod kann die Sicherheitseinrichtung des Servers prüfen.
     [own_filter] Discords Medienfilter hat mein Bild abgelehnt, darum vorerst als Text. Sieh in deinen Discord-Einstellungen unter „Inhalte & Soziales“ nach.
     [limited] Discord hat Uploads auf diesem Server eingeschränkt, darum vorerst als Text. Wem der Server gehört, kann bei Discord nachfragen.
    *[other] Discord hat mein Bild abgelehnt, darum vorerst als Text.
    }
fallback-file = Discord hat die Datei abgelehnt. Versuch es später oder in einem anderen Kanal.
fallback-names = Discord hat einen Namen abgelehnt, darum fehlen die Namen vorerst. Deinen änderst du mit `/profile`, und ein Mod kann AutoMod prüfen.
fallback-name = Person { $number }
fallback-text = Discord hat den Text dieser Nachricht abgelehnt. Ein Mod kann AutoMod prüfen.
fallback-form = Falls kein Formular aufgeht, drück den Button noch mal.
fallback-no-answer = Discord hat nicht geantwortet, darum hat das nicht geklappt. Versuch es gleich noch mal.
fallback-not-allowed = Discord erlaubt mir das hier nicht. Ein Mod kann meine Berechtigungen prüfen.
fallback-replaced = Diese Nachricht ist veraltet. Schau nach einer neueren.
