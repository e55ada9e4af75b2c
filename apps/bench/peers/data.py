"""Makes each kind of data: the points, and then the queries."""

from pathlib import Path
from string import ascii_lowercase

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


def sparse(trial, rng):
    """One value in twenty is not zero."""
    return rng.exponential(size=shape(trial)) * (rng.random(shape(trial)) < 0.05)


def repeated(trial, rng):
    """Copies of 2,000 points, of which the commonest is about a quarter of all."""
    count, dimensions = shape(trial)
    return rng.normal(size=(2000, dimensions))[rng.zipf(1.3, count) % 2000]


def clustered(trial, rng):
    count, dimensions = shape(trial)
    return rng.normal(size=(200, dimensions))[rng.integers(200, size=count)] + gaussian(trial, rng) / 2


def decaying(trial, rng):
    """The variance along the i-th direction is 1 / i, much as in learned embeddings."""
    dimensions = trial["dimensions"]
    rotation = np.linalg.qr(rng.normal(size=(dimensions, dimensions)))[0]
    return gaussian(trial, rng) / np.sqrt(np.arange(1, dimensions + 1)) @ rotation


def histograms(trial, rng):
    """Uniform over all distributions."""
    count, bins = shape(trial)
    return rng.dirichlet(np.ones(bins), count)


def categories(trial, rng):
    return rng.integers(4, size=shape(trial))


def words(trial, rng):
    return with_typos(dictionary(trial), trial, rng, 2)


def phrases(trial, rng):
    """Three to six words, which is about the length of an address."""
    known = dictionary(trial)
    picks = (rng.integers(len(known), size=rng.integers(3, 7)) for _ in range(trial["points"]))
    return with_typos([" ".join(known[i] for i in pick) for pick in picks], trial, rng, 5)


def ideographs(trial, rng):
    """Two to eight of 3,000 Han characters, of which a few are common."""
    return texts(trial, rng, lambda: 0x4E00 + rng.zipf(1.2, rng.integers(2, 9)) % 3000)


def genes(trial, rng):
    """300 to 600 of four letters, which no count of letters tells apart."""
    return texts(trial, rng, lambda: 97 + rng.integers(4, size=rng.integers(300, 601)))


def texts(trial, rng, draw):
    return with_typos(["".join(map(chr, draw())) for _ in range(trial["points"])], trial, rng, 2)


def dictionary(trial):
    return (Path(trial["folder"]) / "words").read_text("utf-8").split()


def with_typos(points, trial, rng, most):
    """Each query is a point after 1 to `most` insertions, deletions or substitutions."""
    if len(points) != trial["points"]:
        raise SystemExit(f"Expected {trial['points']} words, but found {len(points)}")
    queries = []
    for position in rng.integers(len(points), size=trial["queries"]):
        text = points[position]
        for _ in range(rng.integers(1, most + 1)):
            at, (cut, added) = rng.integers(len(text) or 1), ((0, 1), (1, 0), (1, 1))[rng.integers(3)]
            text = text[:at] + ascii_lowercase[rng.integers(26)] * added + text[at + cut :]
        queries.append(text)
    return points + queries
