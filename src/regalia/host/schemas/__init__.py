"""The types of the requests and answers about tables and study."""
