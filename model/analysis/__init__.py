"""What can be said about a step: its calculation, experiments, explanations, titles and copied code."""
