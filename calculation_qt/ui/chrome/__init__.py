"""The menus and the toolbar."""
