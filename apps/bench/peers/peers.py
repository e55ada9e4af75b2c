"""Makes the data, runs the peers, and judges Nigh's answers. Takes a verb and a trial in JSON."""

import json
import sys
import time
from importlib import import_module
from pathlib import Path

import data
import numpy as np
from approximate import APPROXIMATE
from searches import PEERS, scorer, smallest
from surface import surface
from tabular import evaluate, write_table

# From a query to some points, in float64.
FORMULAS = {
    "euclidean": lambda q, x: np.sqrt(((x - q) ** 2).sum(1)),
    "manhattan": lambda q, x: abs(x - q).sum(1),
    "chebyshev": lambda q, x: abs(x - q).max(1),
    "l3": lambda q, x: np.cbrt((abs(x - q) ** 3).sum(1)),
    "cosine": lambda q, x: 1 - x @ q / np.sqrt((x * x).sum(1) * (q @ q)),
    "hamming": lambda q, x: (x != q).sum(1),
    "kl": lambda q, x: (q * np.log(q / x)).sum(1),
    "hellinger": lambda q, x: np.sqrt(((np.sqrt(x) - np.sqrt(q)) ** 2).sum(1) / 2),
}


def load(trial, dtype=None):
    path = Path(trial["folder"]) / "rows"
    if trial["type"] == "text":
        rows = json.loads(path.read_text())
    else:
        rows = np.fromfile(path, trial["type"]).reshape(data.shape(trial)).astype(dtype or trial["type"])
    return rows[: trial["points"]], rows[trial["points"] :]


def distances_to(trial, points, query, ids):
    if trial["type"] == "text":
        return np.array([scorer(trial)(query, points[i]) for i in ids])
    return FORMULAS[trial["distance"]](query.astype(np.float64), points[ids].astype(np.float64))


def shortlists(trial):
    """A fast search rounds a little, so it only makes generous shortlists."""
    count = 3 * trial["k"]
    if trial["distance"] == "euclidean":
        from sklearn.neighbors import NearestNeighbors

        points, queries = load(trial, np.float64)
        return NearestNeighbors().fit(points).kneighbors(queries, count, False)
    build, dtype, _ = PEERS[trial["peer"]]
    points, queries = load(trial, dtype)
    found = build(trial, points)(queries, count)
    return smallest(found, count) if trial["type"] == "text" else found


def write_rows(trial):
    rows = getattr(data, trial["maker"])(trial, np.random.default_rng(1))
    path = Path(trial["folder"]) / "rows"
    if trial["type"] == "text":
        path.write_text(json.dumps(rows))
    else:
        rows.astype(trial["type"]).tofile(path)


def uses(trial):
    return surface(trial, *load(trial), trial["radius"])


def prepare(trial):
    """Writes the rows, and each query's true k smallest distances."""
    write_rows(trial)
    points, queries = load(trial)
    pairs = zip(queries, shortlists(trial))
    truth = [np.sort(distances_to(trial, points, *pair))[: trial["k"]] for pair in pairs]
    np.save(Path(trial["folder"]) / "truth.npy", truth)


def judge(trial):
    """Counts the queries whose answer is not k different points at the k smallest distances."""
    points, queries = load(trial)
    truth = np.load(Path(trial["folder"]) / "truth.npy")
    answers = np.fromfile(Path(trial["folder"]) / "answers").reshape(*truth.shape, 2)
    wrong = 0
    for query, answer, expected in zip(queries, answers, truth):
        ids, claimed = answer[:, 0].astype(int), answer[:, 1]
        right = np.allclose([claimed, distances_to(trial, points, query, ids)], expected, rtol=1e-12, atol=0)
        wrong += not (right and len(set(ids)) == len(ids))
    return wrong


def run(trial):
    """The seconds to build and search. Importing, and converting to the peer's type, are free."""
    build, dtype, modules = PEERS[trial["peer"]]
    for module in modules:
        import_module(module)
    points, queries = load(trial, dtype)
    batches = queries[:, None] if trial.get("singly") else [queries]
    times = [time.perf_counter()]
    search = build(trial, points)
    times.append(time.perf_counter())
    for _ in range(4 if trial.get("timed") == "again" else 1):
        for batch in batches:
            search(batch, trial["k"])
        times.append(time.perf_counter())
    start, end = {"build": (0, 1), "search": (1, 2), "again": (4, 5)}.get(trial.get("timed"), (0, 2))
    return times[end] - times[start]


def pairs(trial):
    """The seconds for the first `queries` records against all, by each field, and their close pairs."""
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import cdist

    records = json.loads((Path(trial["folder"]) / "records").read_text())
    options = {"score_cutoff": trial["radius"], "dtype": np.uint8, "workers": trial["threads"]}
    seconds, total = [], 0
    for field in ("name", "address"):
        texts = [record[field] for record in records]
        start = time.perf_counter()
        table = cdist(texts[: trial["queries"]], texts, scorer=Levenshtein.distance, **options)
        seconds.append(time.perf_counter() - start)
        total = total + table
    return {"seconds": seconds, "pairs": [[int(a), int(b)] for a, b in np.argwhere(total <= trial["radius"]) if a < b]}


def paint(trial):
    """The seconds for each of some paintings in a row. The grid and the rounding are free."""
    from sklearn.neighbors import KNeighborsRegressor

    examples, side = np.array(trial["examples"]), trial["side"]
    grid = np.indices((side, side), float)[::-1].reshape(2, -1).T.copy()
    seconds = []
    for _ in range(trial["runs"]):
        start = time.perf_counter()
        model = KNeighborsRegressor(trial["k"], algorithm=trial["algorithm"])
        means = model.fit(examples[:, :2], examples[:, 2:]).predict(grid)
        seconds.append(time.perf_counter() - start)
    np.floor(means + 0.5).astype(np.uint8).tofile(Path(trial["folder"]) / "pixels")
    return seconds


def curve(trial):
    """Builds once, and times the queries on one thread at each effort. It writes the ids that they find."""
    points, queries = load(trial, np.float32)
    build = APPROXIMATE[trial["contender"]]
    import_module("faiss"), import_module("hnswlib")
    start = time.perf_counter()
    search = build(trial, points)
    built, seconds, found = time.perf_counter() - start, [], []
    for effort in trial["efforts"]:
        runs = []
        for _ in range(trial["rounds"]):
            start = time.perf_counter()
            ids = search(queries, trial["k"], effort)
            runs.append(time.perf_counter() - start)
        seconds.append(float(np.median(runs)))
        found.append(ids)
    np.array(found, np.int32).tofile(Path(trial["folder"]) / "found")
    return {"build": built, "seconds": seconds}


def recalls(trial):
    """For each effort, the share of the ids found that are different, and as near as the true k-th."""
    points, queries = load(trial)
    truth = np.load(Path(trial["folder"]) / "truth.npy")
    found = np.fromfile(Path(trial["folder"]) / "found", np.int32).reshape(-1, *truth.shape)

    def hits(query, ids, expected):
        return (distances_to(trial, points, query, np.unique(ids[ids >= 0])) <= expected[-1]).sum()

    return [float(sum(map(hits, queries, rows, truth)) / truth.size) for rows in found]


verb = {each.__name__: each for each in (paint, write_rows, uses, prepare, judge, run, pairs, curve, recalls, write_table, evaluate)}[sys.argv[1]]
print(json.dumps(verb({"distance": "euclidean", **json.loads(sys.argv[2])})))
