button-watch = Guarda
watching-note = Stai guardando. Se non si muove più nulla, premi **{ button-refresh }**.
watching-seated = Hai un posto a questo tavolo: sei già in prima fila.
watching-full = C'è già troppa gente che guarda. Il tavolo nel canale mostra le stesse cose.
