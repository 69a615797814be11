"""The parts that the window joins: the stack of activities, the menus, the toolbar and input."""
