help-tour =
    ### Card Night
    Tape `/play`, choisis un jeu et appuie sur **{ button-start }**. Tes amis appuient sur **{ button-join }**, et des IA prennent les places qui restent. Sur chaque table, **{ button-rules }** t'explique comment jouer.

    {"**"}Se retrouver**
    `/play` ouvre une table, ici ou en MP avec moi
    `/invite` réserve une place à quelqu'un
    `/tables` liste les lobbys ouverts et les soirées cartes du serveur
    `/night` organise une soirée pour tout le serveur
    `/daily` propose une partie courte par jour, avec les mêmes cartes pour tous

    {"**"}Pendant une partie**
    `/games` liste tes parties, d'abord celles où c'est à toi
    `/hand` montre tes cartes, rien qu'à toi
    `/table` ramène la table en bas du salon
    `/leave` laisse ta place à une IA
    `/end` ferme la table : une défaite pour toi, sauf si tu mènes
    `/resume` reprend une partie en pause

    {"**"}Pour toi**
    `/profile` règle ton nom, ton avatar, le dos de tes cartes et le texte seul, pour les lecteurs d'écran
    `/stats` montre tes résultats
    `/leaderboard` affiche le classement du serveur
    `/forget-me` efface ce que je garde sur toi

    {"**"}Pour les admins**
    `/settings` fixe les règles maison
    `/moderate` explique `/remove`, `/bar`, `/unbar` et `/reset-leaderboard`
help-credits = Émojis : [Twemoji](<https://github.com/jdecked/twemoji>), par Twitter, Inc. et d'autres contributeurs, sous licence [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), redimensionnés et placés sur des cartes. Polices : Fredoka One, Nunito, Noto Sans et Noto Sans CJK, sous SIL Open Font License.
help-pick-game = Lire les règles d'un jeu
help-to-tour = Retour au guide

help-example-alt = Une partie en cours.
help-options = **Options**, dans `/play` ou les **{ button-setup }** du lobby
help-option = **{ $label }** ({ $allowed }) : { $help }.
help-option-with-default = **{ $label }** ({ $allowed } ; par défaut { $usual }) : { $help }.
help-range = de { $low } à { $high }
