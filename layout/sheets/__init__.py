"""Arrange cards on paper, with their backs and cut marks."""
