"""From `init` and `seed` to k starting centers."""
