"""Each presenter joins one part of the game to the table and the message bar."""
