"""The search among wild cards and choices."""
