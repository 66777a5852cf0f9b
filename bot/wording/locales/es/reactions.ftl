reaction-clap = Aplaudir
    .told = { $who ->
         [you] Aplaudes.
        *[other] { $who } aplaude.
        }
reaction-laugh = Reír
    .told = { $who ->
         [you] Te ríes.
        *[other] { $who } se ríe.
        }
reaction-gasp = Asombrarse
    .told = { $who ->
         [you] Te asombras.
        *[other] { $who } se asombra.
        }
reaction-groan = Quejarse
    .told = { $who ->
         [you] Te quejas.
        *[other] { $who } se queja.
        }
