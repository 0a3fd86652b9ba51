"""A print-and-play component generator with a rule checker."""
