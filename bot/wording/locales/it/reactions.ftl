reaction-clap = Applaudi
    .told = { $who ->
         [you] Applaudi.
        *[other] { $who } applaude.
    }
reaction-laugh = Ridi
    .told = { $who ->
         [you] Ridi.
        *[other] { $who } ride.
    }
reaction-gasp = Stupisciti
    .told = { $who ->
         [you] Resti a bocca aperta.
        *[other] { $who } resta a bocca aperta.
    }
reaction-groan = Sbuffa
    .told = { $who ->
         [you] Sbuffi.
        *[other] { $who } sbuffa.
    }
