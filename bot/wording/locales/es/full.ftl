full-table = Lo siento, no quedan asientos: en esta mesa caben { $count }.
full-watch = Puedes quedarte a mirar.
full-night = En una noche de cartas cabe todo el mundo, en varias mesas.
full-night-outside-thread = En una noche de cartas cabe todo el mundo: escribe `/night` fuera de este hilo.
full-another-table = Puedes abrir otra mesa con `/play`.
full-button-night = Crear una noche
