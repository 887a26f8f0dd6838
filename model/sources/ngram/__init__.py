"""An n-gram model: a corpus is split into tokens, indexed once, and counted on demand for any n."""
