"""Read SVG files."""
