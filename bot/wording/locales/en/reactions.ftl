### Reactions: a button in text-only play, and what it shows in words.

reaction-clap = Clap
    .told = { $who ->
         [you] You clap.
        *[other] { $who } claps.
    }
reaction-laugh = Laugh
    .told = { $who ->
         [you] You laugh.
        *[other] { $who } laughs.
    }
reaction-gasp = Gasp
    .told = { $who ->
         [you] You gasp.
        *[other] { $who } gasps.
    }
reaction-groan = Groan
    .told = { $who ->
         [you] You groan.
        *[other] { $who } groans.
    }
