"""Outlines as geometry: paths, polygons, and the lines that pieces are cut along."""
