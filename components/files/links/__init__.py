"""Download a table from an address that the user typed."""
