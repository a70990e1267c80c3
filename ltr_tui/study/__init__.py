"""Questions, generated exercises and review scheduling."""
