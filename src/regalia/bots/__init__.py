"""Players that are programs. A bot reads only the view of the seat to move."""
