"""Score, settle and check tableaux with pure functions. Each game has its own subpackage."""
