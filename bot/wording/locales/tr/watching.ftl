button-watch = İzle
watching-note = İzliyorsun. Görüntü donarsa **{ button-refresh }** düğmesine bas.
watching-seated = Zaten bu masadasın, izlemene gerek yok.
watching-full = Şu an çok fazla izleyici var. Kanaldaki masa da aynısını gösteriyor.
