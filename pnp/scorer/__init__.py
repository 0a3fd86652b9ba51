"""All that the scorer's pages ask of Python, as plain functions. calls.py lists them.

They need no web server and draw nothing, so they also run in a browser.
"""
