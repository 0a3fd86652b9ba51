"""Serve the scorer. Its pages are in frontend/src/scorer/, and pnp/scorer/ answers their calls."""
