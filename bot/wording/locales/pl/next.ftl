table-you-are-next = Potem ty.
