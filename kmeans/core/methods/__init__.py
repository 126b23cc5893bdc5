"""The ways to get from a start to clusters."""
