"""Rooms, which hold tables in memory, and the sockets that follow them."""
