"""Games as data: manifests, card tables, templates and effects, read from users' files."""
