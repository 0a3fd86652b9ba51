"""Draw a large deck on every core."""
