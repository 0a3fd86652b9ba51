"""Paints laid-out data: one module for each format."""
