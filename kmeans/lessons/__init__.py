"""The lecture as scenes: data over the parts of the pages, with answers computed from the runs."""
