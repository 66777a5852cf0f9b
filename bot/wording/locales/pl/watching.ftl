button-watch = Oglądaj
watching-note = Oglądasz grę. Jeśli obraz stanie, naciśnij **{ button-refresh }**.
watching-seated = Masz miejsce przy tym stole, więc nie musisz oglądać.
watching-full = Ogląda już zbyt wiele osób. Stół na kanale pokazuje to samo.
