"""Faster ways to the very labels that `assign` and `update` would give.

quick_batch.py  puts the others together, and hands every close decision to the plain steps
screen.py       finds the nearest center roughly, and knows when it may be wrong
sums.py         estimates the means from the points that switched
watchlists.py   skips points that the centers have not moved far enough to win
cells.py        skips whole patches of a large plane
"""
