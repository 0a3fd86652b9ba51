"""The elements of an SVG that the renderer can't draw."""

HOLDERS_OF_TEXT = ("flowRoot", "foreignObject", "textArea")
SURELY_LOST = (*HOLDERS_OF_TEXT, "meshgradient", "hatch", "solidcolor")
"""The features that leave a hole in the picture. Others may change nothing that shows."""
