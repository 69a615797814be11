"""The parts that pages are built from. Sizes are given in lines of text, so all grow together."""
