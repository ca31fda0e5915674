"""What only this site uses. MkDocs reaches it through `events.py` and `macros.py`."""
