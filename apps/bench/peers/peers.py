"""Makes the data, runs the peers, and judges Nigh's answers. Takes a verb and a trial in JSON."""

import json
import sys
import time
from pathlib import Path

import numpy as np


def images(trial, rng):
    folder, name = Path(trial["folder"]), trial["source"]
    train, test = (np.fromfile(folder / f"{name}-{part}", np.uint8) for part in ("train", "test"))
    return np.vstack([train.reshape(-1, 784), test.reshape(-1, 784)[: trial["queries"]]])


def scaled(trial, rng):
    return images(trial, rng) / 255


def rotated(trial, rng):
    return scaled(trial, rng) @ np.linalg.qr(rng.normal(size=(784, 784)))[0]


def shape(trial):
    return trial["points"] + trial["queries"], trial["dimensions"]


def uniform(trial, rng):
    return rng.random(shape(trial))


def gaussian(trial, rng):
    return rng.normal(size=shape(trial))


def heavy_tailed(trial, rng):
    return rng.standard_t(2, shape(trial))


def clustered(trial, rng):
    count, dimensions = shape(trial)
    return rng.normal(size=(200, dimensions))[rng.integers(200, size=count)] + gaussian(trial, rng) / 2


def decaying(trial, rng):
    """The variance along the i-th direction is 1 / i, much as in learned embeddings."""
    dimensions = trial["dimensions"]
    rotation = np.linalg.qr(rng.normal(size=(dimensions, dimensions)))[0]
    return gaussian(trial, rng) / np.sqrt(np.arange(1, dimensions + 1)) @ rotation


def load(trial):
    rows = np.fromfile(Path(trial["folder"]) / "rows", trial["type"]).reshape(shape(trial))
    return rows[: trial["points"]], rows[trial["points"] :]


def distances_to(points, query, ids):
    return np.sqrt(((points[ids] - query) ** 2).sum(axis=1))


def prepare(trial):
    """Writes the rows, and each query's true k smallest distances in float64."""
    from sklearn.neighbors import NearestNeighbors

    makers = (images, scaled, rotated, uniform, gaussian, heavy_tailed, clustered, decaying)
    make = next(maker for maker in makers if maker.__name__ == trial["maker"])
    make(trial, np.random.default_rng(1)).astype(trial["type"]).tofile(Path(trial["folder"]) / "rows")
    points, queries = (rows.astype(np.float64) for rows in load(trial))
    # The fast search rounds a little, so it only makes a generous shortlist.
    shortlists = NearestNeighbors().fit(points).kneighbors(queries, 3 * trial["k"], False)
    truth = [np.sort(distances_to(points, *pair))[: trial["k"]] for pair in zip(queries, shortlists)]
    np.save(Path(trial["folder"]) / "truth.npy", truth)


def judge(trial):
    """Counts the queries whose answer is not k different points at the k smallest distances."""
    points, queries = load(trial)
    truth = np.load(Path(trial["folder"]) / "truth.npy")
    answers = np.fromfile(Path(trial["folder"]) / "answers").reshape(*truth.shape, 2)
    wrong = 0
    for query, answer, expected in zip(queries.astype(np.float64), answers, truth):
        ids, claimed = answer[:, 0].astype(int), answer[:, 1]
        right = np.allclose([claimed, distances_to(points, query, ids)], expected, rtol=1e-12, atol=0)
        wrong += not (right and len(set(ids)) == len(ids))
    return wrong


def faiss_flat(trial):
    import faiss

    faiss.omp_set_num_threads(trial["threads"])

    def build(points):
        index = faiss.IndexFlatL2(trial["dimensions"])
        index.add(points)
        return lambda queries: index.search(queries, trial["k"])

    return build, np.float32


def scipy_tree(trial):
    from scipy.spatial import cKDTree

    def build(points):
        tree = cKDTree(points)
        return lambda queries: tree.query(queries, trial["k"], workers=trial["threads"])

    return build, np.float64


def run(trial):
    """The seconds to build and search. Importing, and converting to the peer's type, are free."""
    build, dtype = {"FAISS": faiss_flat, "SciPy": scipy_tree}[trial["peer"]](trial)
    points, queries = (np.ascontiguousarray(rows, dtype) for rows in load(trial))
    start = time.perf_counter()
    search = build(points)
    for batch in queries[:, None] if trial.get("singly") else [queries]:
        search(batch)
    return time.perf_counter() - start


verb = {"prepare": prepare, "judge": judge, "run": run}[sys.argv[1]]
print(json.dumps(verb(json.loads(sys.argv[2]))))
