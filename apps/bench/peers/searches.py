"""Each peer takes a trial and the points, and returns a function of queries and k."""

import numpy as np


def unit(rows):
    import faiss

    rows = rows.copy()
    faiss.normalize_L2(rows)
    return rows


def faiss_flat(trial, points):
    import faiss

    same = np.asarray
    metric, of_points, of_queries = {
        "euclidean": (faiss.METRIC_L2, same, same),
        "manhattan": (faiss.METRIC_L1, same, same),
        "chebyshev": (faiss.METRIC_Linf, same, same),
        "l3": (faiss.METRIC_Lp, same, same),
        "cosine": (faiss.METRIC_INNER_PRODUCT, unit, unit),
        "kl": (faiss.METRIC_INNER_PRODUCT, np.log, same),
        "hellinger": (faiss.METRIC_INNER_PRODUCT, np.sqrt, np.sqrt),
    }[trial["distance"]]
    faiss.omp_set_num_threads(trial["threads"])
    index = faiss.IndexFlat(trial["dimensions"], metric)
    index.metric_arg = 3
    index.add(of_points(points))
    return lambda queries, k: index.search(of_queries(queries), k)[1]


def numpy_cosine(trial, points):
    directions = unit(points)
    return lambda queries, k: smallest(-(directions @ queries.T).T, k)


def scipy_search(trial, points):
    from scipy.spatial import cKDTree, distance

    if trial["distance"] == "hamming":
        return lambda queries, k: smallest(distance.cdist(queries, points, "hamming"), k)
    tree = cKDTree(points)
    return lambda queries, k: tree.query(queries, k, workers=trial["threads"])[1]


def ball_tree(trial, points):
    from sklearn.neighbors import NearestNeighbors

    tree = NearestNeighbors(algorithm="ball_tree", n_jobs=trial["threads"]).fit(points)
    return lambda queries, k: tree.kneighbors(queries, k)[1]


def rapidfuzz_table(trial, points):
    """All the distances, in the smallest type that holds them. Choosing the nearest is free."""
    from rapidfuzz.process import cdist

    dtype = np.float32 if trial["distance"] == "jaroWinkler" else np.uint8
    options = {"scorer": scorer(trial), "dtype": dtype, "workers": trial["threads"]}
    return lambda queries, k: cdist(queries, points, **options)


def scorer(trial):
    from rapidfuzz.distance import OSA, DamerauLevenshtein, JaroWinkler, Levenshtein

    modules = {"levenshtein": Levenshtein, "damerauLevenshtein": DamerauLevenshtein, "restrictedDamerau": OSA, "jaroWinkler": JaroWinkler}
    return modules[trial["distance"]].distance


def smallest(table, k):
    return np.argpartition(table, k, axis=1)[:, :k]


# Each with the type that it is given the data in, and the modules that it is spared importing.
PEERS = {
    "FAISS": (faiss_flat, np.float32, ["faiss"]),
    "NumPy": (numpy_cosine, np.float32, ["faiss"]),
    "SciPy": (scipy_search, np.float64, ["scipy.spatial"]),
    "scikit-learn": (ball_tree, np.float64, ["sklearn.neighbors"]),
    "RapidFuzz": (rapidfuzz_table, None, ["rapidfuzz.process", "rapidfuzz.distance"]),
}
