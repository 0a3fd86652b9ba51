"""The few lines that open a report."""
