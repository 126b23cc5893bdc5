"""Many runs on the same points, and what they come to."""
