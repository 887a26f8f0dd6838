"""Sources of scores: typed tables, n-grams counted from a corpus, and transformers."""
