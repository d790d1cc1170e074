"""Uploads, reviews, kept studies and practice."""
