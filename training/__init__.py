"""Trains the networks in whot/_ai/master.bin by self-play. For development: none of it ships."""
