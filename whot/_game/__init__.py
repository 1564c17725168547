"""The rules of Whot. No I/O, no clock, and no chance except what is passed in."""
