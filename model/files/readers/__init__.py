"""Turns the bytes of a file into a text or a table."""
