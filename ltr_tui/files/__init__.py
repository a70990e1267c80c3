"""Users' tables in, groups out; reports out."""
