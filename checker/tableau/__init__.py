"""Read the parts of a tableau that every game shares."""
