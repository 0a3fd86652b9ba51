"""Sotsugyo Method 2 as typed data."""
