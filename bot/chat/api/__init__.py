"""Discord's API as we use it: components, faults, time limits and rate limits."""
