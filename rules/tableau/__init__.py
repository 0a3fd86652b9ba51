"""Read the values that players type into a tableau, forgiving how they are written."""
