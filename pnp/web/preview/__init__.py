"""The live preview of a game that is being edited."""
