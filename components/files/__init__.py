"""Read and write users' files: access, encodings and YAML."""
