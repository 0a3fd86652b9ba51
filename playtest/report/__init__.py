"""Draw statistics as tables, charts and a web page."""
