"""The catalogue that every table enters itself in."""

from sqlalchemy import MetaData

metadata = MetaData()
