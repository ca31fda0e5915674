"""What every board asks: a turn, and the view that draws it."""
