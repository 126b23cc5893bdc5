"""Random links, with extreme and unusable values among the ordinary ones."""

from kmeans.core import INITS
from kmeans.data.catalog import CATALOG
from kmeans.experiment.settings import FIELDS
from kmeans.lessons.scenes import SCENES

TABLES = [
    "x,y\n1,1\n",
    "a\n0\n1\n10\n11\n",
    "x,y\n5,5\n5,5\n5,5\n",
    "t,v\n1700000000,1e-9\n1700000001,2e-9\n1700000010,7e-9\n1700000011,1e-9\n",
    "a,b,c,g\n1,5,2,p\n2,5,,q\n9,5,4,p\n8,5,9,q\n3,5,1e12,\n",
    "words only",
    "0,1\n5,5\n",
    "1e300,1e-200\n2e300,3e-200\n7e300,9e-200\n1e299,4e-200\n",
    "1e-200,1\n2e-200,5\n9e-200,3\n4e-200,4\n",
    "0,0\n1e-200,0\n0,1e-200\n1,1\n",
    "1e99,1e-99\n-1e100,2e-99\n5e99,9e-99\n1,1e-99\n",
    "1e308\n-1e308\n1.7e308\n0\n",
]
VALUES = {
    "data": [*CATALOG, *["typed"] * 8, "upload"],
    "table": [FIELDS["table"].values.write(table) for table in TABLES],
    "n": [10, 11, 300, 501, 3000],
    "data_seed": [0, 5, 10**9],
    "blobs": [1, 20],
    "spread": [0.1, 4],
    "header": [0, 1],
    "decimal": [".", ","],
    "columns": ["0", "1,0", "0,1,2", "99"],
    "groups": [0, 3],
    "standardize": [0, 1],
    "k": [1, 2, 7, 20],
    "init": list(INITS),
    "seed": [0, 101, 10**9],
    "start": ["0,0;0,0", "0,0;1,1;2,2", "1e9,0;0,1", "1;2;3", "1,2,3,4", "1e100,-1e100;0,0"],
    "empty": ["keep", "relocate"],
    "method": ["swap"],
    "tol": [1e-5, 1e9],
    "max_iter": [1, 2, 1000],
    "axes": ["0,1", "2,0", "1", "50,0"],
    "step": [-20, -1, 1, 4, 10**6],
    "truth": [1],
    "spokes": [1],
    "point": [0, 9, 99_999],
    "tab": ["outcomes", "best", "inits", "pair", "map", "curves", "isodata"],
    "starts": [2, 37],
    "versus": [0, 10**9],
    "moving": [0, 19],
    "max_k": [3, 20],
    "min_size": [0, 10**6],
    "max_std": [0, 1e100],
    "min_distance": [0, 1e100],
    "colors": [2, 64],
    "iteration": [0, 1000],
    "scene": [*SCENES],
    "answer": [0, 1],
    "present": [0, 1],
    "lang": ["en", "zh-Hans", "zh-Hant"],
    "upload": ["0123456789ab"],
    "photo": ["0123456789ab"],
    "sheet": ["Sheet1"],
}
JUNK = ["", "nan", "inf", "-1", "1e999", "<b>", "１２", "9" * 5000]


def random_query(dice):
    names = [name for name in VALUES if dice.random() < 0.25 or name in ("data", "table", "tab")]
    return {
        name: str(dice.choice(JUNK if dice.random() < 0.04 else VALUES[name])) for name in names
    }
