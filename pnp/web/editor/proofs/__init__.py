"""Show what a build would print, without writing anything."""
