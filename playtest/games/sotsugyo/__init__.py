"""Sotsugyo Method 2, played by machine."""
