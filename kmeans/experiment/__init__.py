"""What a visitor has set, its link, and everything that is computed from it."""
