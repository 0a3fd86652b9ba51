"""From rich text as it is typed to spans."""
