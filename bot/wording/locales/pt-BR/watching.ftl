button-watch = Assistir
watching-note = Você está assistindo. Se travar, toque em **{ button-refresh }**.
watching-seated = Você tem lugar nesta mesa, então não precisa assistir.
watching-full = Já tem gente demais assistindo. A mesa no canal mostra o mesmo.
