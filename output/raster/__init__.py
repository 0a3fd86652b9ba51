"""Turn faces into pixels."""
