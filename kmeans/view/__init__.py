"""How points are seen: their scale, their projection and their looks. NumPy only."""
