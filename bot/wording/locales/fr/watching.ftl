button-watch = Regarder
watching-note = Tu regardes la partie. Si plus rien ne bouge, appuie sur **{ button-refresh }**.
watching-seated = Tu as une place à cette table : tu es déjà aux premières loges.
watching-full = Il y a déjà trop de public. La table du salon montre la même chose.
