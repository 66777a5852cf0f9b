"""Pixels: colours, shapes, sprites, the surfaces that they go on, and the PNG file."""
