"""Values in, Plotly figures out: plain dicts, which cost far less to build than objects."""
