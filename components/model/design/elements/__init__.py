"""The models of a template's elements. Lengths are millimetres from the card's top left corner."""
