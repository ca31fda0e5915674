"""MkDocs hooks that only our own site uses."""
