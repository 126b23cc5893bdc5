"""What can be measured of points and of their clusters."""
