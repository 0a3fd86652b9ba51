"""What each release offered to scripts. Later code may add to it, and may take nothing away.

A folder such as `1.0.0/` holds what `record.py` wrote for that release. Never edit it, nor the
files in `inputs/` that it was recorded with. These modules use only `pnp.__all__` and the command
line, so that they run unchanged on every release.
"""
