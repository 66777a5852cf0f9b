table-you-are-next = Danach du.
