"""Find the cards in a photograph, with OpenCV."""
