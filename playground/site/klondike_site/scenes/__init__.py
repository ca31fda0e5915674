"""The history page's pictures. Each brings its own ground, so it suits a light or a dark page."""
