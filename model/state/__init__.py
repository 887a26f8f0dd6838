"""The document as immutable values, and the pure functions from one to the next."""
