"""Ask for a tableau in the terminal."""
