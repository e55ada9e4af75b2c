"""Every common use of an exact index, by whichever peer does it fastest. Times are of a warm process."""

import pickle
import time

import numpy as np
from searches import faiss_flat, rapidfuzz_table, scorer, smallest, unit


def median_seconds(rounds, action):
    seconds = []
    for _ in range(rounds):
        start = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - start)
    return float(np.median(seconds))


def by_faiss(trial, points, queries, radius):
    import faiss

    faiss.omp_set_num_threads(trial["threads"])
    few = queries[: trial["singles"]]

    def flat():
        index = faiss.IndexFlatL2(points.shape[1])
        index.add(points)
        return index

    def update():
        index = flat()
        for query in few:
            index.add(query[None])
            index.search(query[None], 10)

    def among(step):
        # Indexing just the allowed points beats a selector, which turns BLAS off.
        return faiss_flat(trial, points[::step].copy())(queries, 10)

    built = flat()
    return {
        **{f"k = {k}": lambda k=k: flat().search(queries, k) for k in (1, 10, 100, 1000)},
        **{name: lambda name=name: faiss_flat({**trial, "distance": name}, points)(queries, 10) for name in ("cosine", "manhattan")},
        "single": lambda: [built.search(query[None], 10) for query in few],
        "radius": lambda: flat().range_search(queries, radius**2),
        "half allowed": lambda: among(2),
        "1% allowed": lambda: among(100),
        "updates": update,
        "save, load": lambda: faiss.deserialize_index(faiss.serialize_index(built)),
    }


def by_scipy(trial, points, queries, radius):
    from scipy.spatial import cKDTree

    points, queries, workers = points.astype(float), queries.astype(float), trial["threads"]
    built = cKDTree(points)
    return {
        **{f"k = {k}": lambda k=k: cKDTree(points).query(queries, k, workers=workers) for k in (1, 10, 100, 1000)},
        "cosine": lambda: cKDTree(unit(points.astype(np.float32))).query(unit(queries.astype(np.float32)), 10, workers=workers),
        "manhattan": lambda: cKDTree(points).query(queries, 10, p=1, workers=workers),
        "single": lambda: [built.query(query, 10) for query in queries[: trial["singles"]]],
        "radius": lambda: cKDTree(points).query_ball_point(queries, radius, workers=workers),
        "half allowed": lambda: cKDTree(points[::2]).query(queries, 10, workers=workers),
        "1% allowed": lambda: cKDTree(points[::100]).query(queries, 10, workers=workers),
        "save, load": lambda: pickle.loads(pickle.dumps(built)),
    }


def by_rapidfuzz(trial, points, queries, radius):
    from rapidfuzz.process import cdist, extract

    options = {"scorer": scorer(trial), "dtype": np.int16, "workers": trial["threads"]}
    nearest = lambda among, k: smallest(cdist(queries, among, **options), k)
    return {
        **{f"k = {k}": lambda k=k: nearest(points, k) for k in (1, 10, 100, 1000)},
        "jaroWinkler": lambda: smallest(rapidfuzz_table({**trial, "distance": "jaroWinkler"}, points)(queries, 10), 10),
        "single": lambda: [extract(query, points, scorer=options["scorer"], limit=10) for query in queries[: trial["singles"]]],
        "radius": lambda: np.nonzero(cdist(queries, points, score_cutoff=int(radius), **options) <= radius),
        "half allowed": lambda: nearest(points[::2], 10),
    }


def surface(trial, points, queries, radius):
    """For each use, the quickest peer and its seconds."""
    if trial["type"] == "text":
        peers = {"RapidFuzz": by_rapidfuzz}
    else:
        peers = {"FAISS": by_faiss, **({"SciPy": by_scipy} if trial["dimensions"] <= 8 else {})}
    best = {}
    for peer, uses_of in reversed(peers.items()):
        for use, action in uses_of(trial, points, queries, radius).items():
            # A scan cannot beat a tree's batch in so few dimensions, and would take minutes to lose.
            if use in best and use not in ("save, load", "1% allowed"):
                continue
            seconds = median_seconds(trial["rounds"], action)
            best[use] = min(best.get(use, (np.inf,)), (seconds, peer))
    return best
