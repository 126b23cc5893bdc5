"""`python -m kmeans` is the `kmeans-lab` command."""

from kmeans.cli import main

main()
