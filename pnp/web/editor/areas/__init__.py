"""One module for each of the editor's pages, with its `routes` and its `EDITS`."""
