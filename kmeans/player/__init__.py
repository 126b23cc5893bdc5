"""From a run to what the browser draws. It needs NumPy alone, and knows no host."""
