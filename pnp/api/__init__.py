"""The public API. Nothing in it prints or exits."""
