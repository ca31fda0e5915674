"""Python that runs both at build time and in the browser: a request in, a view out."""
