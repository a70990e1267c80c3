"""The outcome of a comparison, for the command line and the screen alike."""
