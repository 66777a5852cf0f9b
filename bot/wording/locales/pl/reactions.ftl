reaction-clap = Brawo
    .told =
        { $who ->
            [you] Bijesz brawo.
           *[other] { $who } bije brawo.
        }
reaction-laugh = Ha ha
    .told =
        { $who ->
            [you] Śmiejesz się.
           *[other] { $who } się śmieje.
        }
reaction-gasp = O rany
    .told =
        { $who ->
            [you] Robisz wielkie oczy.
           *[other] { $who } robi wielkie oczy.
        }
reaction-groan = Ech
    .told =
        { $who ->
            [you] Wzdychasz.
           *[other] { $who } wzdycha.
        }
