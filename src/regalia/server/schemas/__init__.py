"""The types of the requests and answers about the club: its players and tournaments."""
