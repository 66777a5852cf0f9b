reaction-clap = Aplaudir
    .told = { Who } aplaude.
reaction-laugh = Rir
    .told = { Who } ri.
reaction-gasp = Se espantar
    .told = { Who } se espanta.
reaction-groan = Resmungar
    .told = { Who } resmunga.
