"""The models of a manifest's `scoring`, as the designer writes it."""
