"""The referee of Rumble Seed."""
