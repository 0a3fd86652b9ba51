"""Export cards as images, and for virtual tabletops."""
