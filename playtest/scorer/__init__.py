"""Keep the games that are being entered on phones."""
