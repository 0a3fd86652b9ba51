"""What a game's rules are: its holds, its formulas, its named rules, and each bundled game's numbers."""
