"""Reading texts and tables, the .nextword format, and CSV export."""
