"""Writes the values that the tests of distances and estimators compare with. Run it with the peers' Python."""

import json
import random
from pathlib import Path

import numpy as np
import rapidfuzz
import scipy
import sklearn
from estimator_cases import classification_case, regression_case
from rapidfuzz.distance import OSA, DamerauLevenshtein, JaroWinkler, Levenshtein
from scipy import stats
from scipy.spatial import distance as d
from sklearn.metrics.pairwise import haversine_distances
from table_cases import numpy_files, pipelines

PACKAGES = Path(__file__).parents[3] / "packages"
rng = np.random.default_rng(1)
random.seed(1)


def write(package, source, cases):
    lines = ",\n".join(json.dumps(case, ensure_ascii=False, default=np.ndarray.tolist) for case in cases)
    path = PACKAGES / package / "test/fixtures/peers.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'{{"source": "{source}", "cases": [\n{lines}\n]}}\n')


def vector_case(size, whole):
    a, b = rng.integers(0, 4, (2, size)).astype(float) if whole else rng.normal(size=(2, size)).round(3)
    a[0] = b[-1] = 1
    weights = rng.integers(0, 9, size) / 4
    weights[0] = 3
    covariance = np.atleast_2d(np.cov(rng.normal(size=(size, 3 * size)))).round(3)
    places = rng.uniform([-90, -180], [90, 180], (2, 2)).round(4)
    return {
        "a": a,
        "b": b,
        "weights": weights,
        "covariance": covariance,
        "precision": np.linalg.inv(covariance),
        "places": places,
        "values": {
            "euclidean": d.euclidean(a, b),
            "manhattan": d.cityblock(a, b),
            "chebyshev": d.chebyshev(a, b),
            "squaredEuclidean": d.sqeuclidean(a, b),
            "cosine": d.cosine(a, b),
            "angular": np.arccos(1 - d.cosine(a, b)),
            "hamming": d.hamming(a, b) * size,
            "jaccard": d.jaccard(a != 0, b != 0),
            "brayCurtis": d.braycurtis(a, b),
        },
        "minkowski": {p: d.minkowski(a, b, p) for p in (1.5, 3, 4, 7.25)},
        "weighted": {p: d.minkowski(a, b, float(p), weights) for p in (1, 2, 3, 2.5, "Infinity")},
        "mahalanobis": d.mahalanobis(a, b, np.linalg.inv(covariance)),
        "haversine": haversine_distances(np.radians(places))[0, 1] * 6371.0088,
    }


def distribution_case(size, sparse):
    p, q = rng.dirichlet(np.full(size, 0.7), 2)
    if sparse:
        p[1::3] = 0
        p /= p.sum()
    bins, positions = np.arange(size), np.cumsum(rng.random(size)).round(3)
    return {
        "p": p,
        "q": q,
        "positions": positions,
        "values": {
            "kl": stats.entropy(p, q),
            "jensenShannon": d.jensenshannon(p, q),
            "hellinger": d.euclidean(np.sqrt(p), np.sqrt(q)) / np.sqrt(2),
            "totalVariation": d.cityblock(p, q) / 2,
            "wasserstein": stats.wasserstein_distance(bins, bins, p, q),
        },
        "wassersteinAt": stats.wasserstein_distance(positions, positions, p, q),
    }


def string_case(letters, length):
    a = random.choices(letters, k=length)
    b = list(a) if random.random() < 0.7 else random.choices(letters, k=random.randint(0, length + 3))
    for _ in range(random.randint(0, 2 + length // 5)):
        i = random.randint(0, len(b))
        b[i : i + 2] = random.choice([b[i : i + 2][::-1], b[i : i + 1], random.choices(letters, k=3)])
    a, b = "".join(a), "".join(b)
    return {
        "a": a,
        "b": b,
        "values": {
            "levenshtein": Levenshtein.distance(a, b),
            "damerauLevenshtein": DamerauLevenshtein.distance(a, b),
            "restrictedDamerau": OSA.distance(a, b),
            "jaroWinkler": JaroWinkler.distance(a, b),
        },
        "weighted": Levenshtein.distance(a, b, weights=(2, 3, 4)),
    }


SCIPY = f"SciPy {scipy.__version__}"
write("vector", f"{SCIPY} and scikit-learn", [vector_case(n, w) for n in (2, 3, 5, 8) for w in (False, True) * 2])
write("divergence", SCIPY, [distribution_case(n, s) for n in (2, 3, 8, 30) for s in (False, True) * 2])
ALPHABETS, LENGTHS = ("abc", "abcdefghijklmnop", "aéж漢😀𝄞"), (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 20, 33, 70)
write("edit-distance", f"RapidFuzz {rapidfuzz.__version__}", [string_case(a, n) for a in ALPHABETS for n in LENGTHS * 4])
SEEDS = range(3)
CASES = [case(seed) for case in (classification_case, regression_case) for seed in SEEDS]
write("estimators", f"scikit-learn {sklearn.__version__}", CASES)
for path, contents in (
    (PACKAGES / "datasets/test/fixtures/numpy.json", {"source": f"NumPy {np.__version__}", **numpy_files()}),
    (PACKAGES.parent / "apps/cli/test/fixtures/scikit-learn.json", {"source": f"scikit-learn {sklearn.__version__}", **pipelines()}),
):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(contents) + "\n")
