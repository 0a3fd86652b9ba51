"""Draw the elements of a template."""
