"""Compare two drafts of a game, and write what's new for its players."""
