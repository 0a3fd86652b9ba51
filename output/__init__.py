"""Paint pages and faces, and write kits and exports."""
