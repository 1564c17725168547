"""A game among seats: the host that runs it and the client that follows it.

Neither does any I/O. Messages and the time go in, and messages come out.
"""
