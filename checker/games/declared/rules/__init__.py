"""The named rules. Each gives a step's points and, when asked, a line and a reason for them."""
