"""How a table that was written for another tool says icons, emphasis and new lines."""
