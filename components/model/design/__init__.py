"""How cards look: templates, colours, themes, and the codes and placeholders in their text."""
