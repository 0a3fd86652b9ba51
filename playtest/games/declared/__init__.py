"""The turns and bots of every game that declares its scoring."""
