"""Tools for developers. Run one as `python -m scripts.NAME`."""
