"""Speed and memory beside peers, measured in one run. `scripts/benchmark` prints the tables."""
