"""Changes to the templates that draw a deck."""
