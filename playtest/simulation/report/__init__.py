"""Turn the results of a run into findings, tables and charts."""
