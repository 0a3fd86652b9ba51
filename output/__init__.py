"""Paint laid-out pages and faces, with one module for each format."""
