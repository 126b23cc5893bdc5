"""What the browser is sent, and in web/ the modules that draw it."""
