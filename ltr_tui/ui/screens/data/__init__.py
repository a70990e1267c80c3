"""Your own data: choosing a file, checking its columns, and the verdict."""
