"""Tables: their logs, chat, records and places in lists."""
