"""A small neural network that learns the text which the n-grams count."""
