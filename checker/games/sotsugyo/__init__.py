"""The referee of Sotsugyo Method 2."""
