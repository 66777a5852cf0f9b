full-table = Que pena, não há lugar vago: nesta mesa cabem { $count }.
full-watch = Fique à vontade para assistir.
full-night = Em uma noite de cartas cabe todo mundo, em várias mesas.
full-night-outside-thread = Em uma noite de cartas cabe todo mundo: digite `/night` fora deste tópico.
full-another-table = Você pode abrir outra mesa com `/play`.
full-button-night = Criar uma noite
