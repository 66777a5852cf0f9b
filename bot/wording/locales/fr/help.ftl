help-tour =
    ### Card Night
    Tape `/play`, choisis un jeu et appuie sur **{ button-start }**. Tes amis appuient sur **{ button-join }**, et des IA prennent les places qui restent.
help-section =
    .together = Se retrouver
    .during = Pendant une partie
    .yours = Pour toi
    .managers = Pour les admins
help-command =
    .play = `/play` ouvre une table, ici ou en MP avec moi
    .invite = `/invite` réserve une place à quelqu'un
    .tables = `/tables` liste les lobbys, les parties à rejoindre et les soirées cartes du serveur
    .night = `/night` organise une soirée pour tout le serveur
    .daily = `/daily` propose une partie courte par jour, avec les mêmes cartes pour tous
    .season = `/season` montre le classement de la saison, tous jeux confondus
    .games = `/games` liste tes parties, d'abord celles où c'est à toi
    .hand = `/hand` montre tes cartes, rien qu'à toi
    .table = `/table` ramène la table en bas de la discussion
    .leave = `/leave` laisse ta place à une IA
    .end = `/end` ferme la table : une défaite pour toi, sauf si tu mènes
    .resume = `/resume` reprend une partie en pause
    .profile = `/profile` règle ton nom, ton avatar, le dos de tes cartes et le texte seul, pour les lecteurs d'écran
    .stats = `/stats` montre tes résultats
    .leaderboard = `/leaderboard` affiche le classement du serveur
    .forget-me = `/forget-me` efface ce que je garde sur toi
    .settings = `/settings` fixe les règles maison
    .moderate = `/moderate` explique `/remove`, `/bar`, `/unbar` et `/reset-leaderboard`
help-credits = Émojis : [Twemoji](<https://github.com/jdecked/twemoji>), par Twitter, Inc. et d'autres contributeurs, sous licence [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), redimensionnés et placés sur des cartes. Polices : Fredoka One, Nunito, Noto Sans et Noto Sans CJK, sous SIL Open Font License.
help-pick-game = Lire les règles d'un jeu
help-to-tour = Retour au guide
help-more-in-servers = Sur un serveur qui a Card Night, il y a aussi les soirées, les classements et les règles maison.

help-example-alt = Une partie en cours.
help-options = **Options**, dans les **{ button-setup }** du lobby
help-option = **{ $label }** ({ $allowed }) : { $help }.
help-option-with-default = **{ $label }** ({ $allowed } ; par défaut { $usual }) : { $help }.
help-range = de { $low } à { $high }
