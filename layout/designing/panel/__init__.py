"""For the panel of a selected element: its keys, what can be chosen for them, and what would be refused."""
