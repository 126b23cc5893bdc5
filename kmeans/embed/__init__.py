"""The player outside the app's pages: the files that a host needs, and the notebook."""
