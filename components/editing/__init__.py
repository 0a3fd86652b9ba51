"""Change a game's files as an editor does: in place, undoably, and leaving the rest as it was."""
