"""Find, open and choose fonts. Every one is read through HarfBuzz."""
