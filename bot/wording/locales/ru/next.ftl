table-you-are-next = Потом ты.
