"""Boxes, sketches and line icons, with which the table and the pages both draw."""
