"""The editor's server. Its pages are in frontend/, and are built into static/editor/."""
