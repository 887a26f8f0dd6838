"""The window. It draws what the lab holds, and does no maths."""
