"""Small things that every layer uses: messages, progress, paths, numbers and tokens as people write them."""
