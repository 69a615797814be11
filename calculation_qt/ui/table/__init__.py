"""The card table: layout, sprites, decals and input."""
