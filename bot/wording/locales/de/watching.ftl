button-watch = Zuschauen
watching-note = Du schaust zu. Wenn sich nichts mehr tut, drück **{ button-refresh }**.
watching-seated = Du sitzt selbst am Tisch und musst nicht zuschauen.
watching-full = Es schauen schon zu viele zu. Der Tisch im Kanal zeigt dasselbe.
