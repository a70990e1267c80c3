"""Groups, splits, metrics, rankers and their comparison."""
