"""What the table draws: its layout, cloth, places and cards."""
