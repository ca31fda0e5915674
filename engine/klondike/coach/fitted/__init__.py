"""The search and the networks behind `chance`."""
