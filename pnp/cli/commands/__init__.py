"""One module for each command, in a folder for its section of `pnp --help`."""
