table-you-are-next = Sonra sıra sende.
