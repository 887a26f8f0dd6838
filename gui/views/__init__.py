"""The widgets that put a chart on screen with its controls."""
