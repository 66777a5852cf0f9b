# Follows whose turn it is, on the first line of a player's own hand.
table-you-are-next = You're next.
