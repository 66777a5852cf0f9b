button-watch = Mirar
watching-note = Estás mirando. Si esto se detiene, pulsa **{ button-refresh }**.
watching-seated = Tienes asiento en esta mesa, así que no hace falta mirar desde fuera.
watching-full = Ya hay demasiada gente mirando. La mesa del canal muestra lo mismo.
