table-you-are-next = Poi tocca a te.
