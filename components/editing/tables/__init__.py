"""Change a deck's rows and columns where they are written: in a CSV file, or in a YAML list."""
