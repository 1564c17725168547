"""What to draw for a state, as trees of nodes. `ui.browser.dom` makes the page match."""
