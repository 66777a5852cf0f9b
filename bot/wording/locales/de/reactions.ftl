reaction-clap = Klatschen
    .told = { Who } klatsch{ st }.
reaction-laugh = Lachen
    .told = { Who } lach{ st }.
reaction-gasp = Staunen
    .told = { Who } staun{ st }.
reaction-groan = Jammern
    .told = { Who } jammer{ st }.
