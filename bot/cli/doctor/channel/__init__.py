"""`cardnight doctor --channel`: try each kind of message on the real Discord, and leave none."""
