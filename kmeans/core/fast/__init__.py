"""Lloyd's algorithm for many runs or many points, with the very labels of the plain steps.

engine.py      the loop
batch.py       puts the shortcuts together, and hands every close decision to the plain steps
stacked.py     the plain steps for many runs in one call
screen.py      finds the nearest center roughly, and knows when it may be wrong
sums.py        estimates the means from the points that switched
watchlists.py  skips points that the centers have not moved far enough to win
cells.py       skips whole patches of a large plane
"""
