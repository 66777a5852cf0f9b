table-you-are-next = Ensuite, à toi.
