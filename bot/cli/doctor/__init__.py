"""`cardnight doctor`, and its checks."""
