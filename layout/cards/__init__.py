"""Draw card faces from templates."""
