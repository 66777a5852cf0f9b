table-you-are-next = Depois é você.
