"""Lay out card faces, text, sheets and rulebook pages as plain frozen data in millimetres."""
