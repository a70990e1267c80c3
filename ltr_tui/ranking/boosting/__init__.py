"""The libraries that grow boosted trees."""
