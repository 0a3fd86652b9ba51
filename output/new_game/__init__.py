"""Make the game folder of `pnp new`."""
