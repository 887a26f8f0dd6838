"""Hugging Face checkpoints, run in numpy."""
