"""What the user docs of each release showed to scripts. Later code may add to it, but not take away.

A folder such as `1.1.0/` holds what `record.py` wrote for that release. Never edit it, nor the
files in `inputs/` that it was recorded with. Whatever the docs don't show is free to change.
"""
