"""What makes the data that is shipped. Run one with `python3 playground/dev.py make NAME`."""
