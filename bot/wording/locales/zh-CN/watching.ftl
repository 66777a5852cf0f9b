button-watch = 观战
watching-note = 你正在观战。画面不动了就点**{ button-refresh }**。
watching-seated = 你就在这桌上，不用观战。
watching-full = 观战的人太多了。频道里的牌桌内容是一样的。
