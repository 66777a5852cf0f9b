table-you-are-next = Después vas tú.
