"""A deck in; the parts of a template that suits its size and its cards out."""
