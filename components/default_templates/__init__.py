"""Generate default templates to suit a deck's size and cards."""
