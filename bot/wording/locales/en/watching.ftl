### A spectator's private view of a table.

button-watch = Watch
watching-note = You're watching. If this stops moving, press **{ button-refresh }**.
watching-seated = You have a seat at this table, so there's no need to watch.
watching-full = Too many people are watching already. The table in the channel shows the same.
