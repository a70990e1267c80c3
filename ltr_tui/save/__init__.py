"""Progress in SQLite."""
