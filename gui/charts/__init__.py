"""The charts. Each fills a Drawing, which a Canvas shows on screen or writes as a picture."""
