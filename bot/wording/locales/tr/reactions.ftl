reaction-clap = Alkışla
    .told = { Who } alkışladı{ n }.
reaction-laugh = Gül
    .told = { Who } güldü{ n }.
reaction-gasp = Şaşır
    .told = { Who } şaşırdı{ n }.
reaction-groan = Of çek
    .told = { Who } of çekti{ n }.
