"""One person against computer players, in a terminal, over a loopback IRC server."""
