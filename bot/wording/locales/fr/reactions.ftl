reaction-clap = Applaudir
    .told = { $who ->
         [you] Tu applaudis.
        *[other] { $who } applaudit.
    }
reaction-laugh = Rire
    .told = { $who ->
         [you] Tu ris.
        *[other] { $who } rit.
    }
reaction-gasp = S'étonner
    .told = { $who ->
         [you] Tu n'en reviens pas.
        *[other] { $who } n'en revient pas.
    }
reaction-groan = Râler
    .told = { $who ->
         [you] Tu râles.
        *[other] { $who } râle.
    }
