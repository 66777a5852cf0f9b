reaction-clap = Браво
    .told =
        { $who ->
            [you] Ты аплодируешь.
           *[other] { $who } аплодирует.
        }
reaction-laugh = Ха-ха
    .told =
        { $who ->
            [you] Ты смеёшься.
           *[other] { $who } смеётся.
        }
reaction-gasp = Ого
    .told =
        { $who ->
            [you] Ты ахаешь.
           *[other] { $who } ахает.
        }
reaction-groan = Эх
    .told =
        { $who ->
            [you] Ты вздыхаешь.
           *[other] { $who } вздыхает.
        }
