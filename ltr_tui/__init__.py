"""A terminal game that teaches learning-to-rank."""
