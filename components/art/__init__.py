"""Read pictures and icons."""
