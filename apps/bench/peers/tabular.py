"""Writes a table of numbers with a label, and validates on it as `nigh evaluate` does."""

from pathlib import Path

import data
import numpy as np

KS = (1, 3, 5, 7, 9, 11, 15, 21, 31)


def write_table(trial):
    import pandas as pd

    rng = np.random.default_rng(1)
    x = getattr(data, trial["maker"])(trial, rng)
    label = (x[:, :3] + rng.normal(size=(len(x), 3)) / 2).argmax(1)
    frame = pd.DataFrame(x * rng.uniform(1, 100, x.shape[1])).add_prefix("x")
    frame.assign(label=np.array(["a", "b", "c"])[label]).to_csv(Path(trial["folder"]) / "table.csv", index=False, float_format="%.4f")


def evaluate(trial):
    """The errors for each k. One search serves them all, which is quicker than scikit-learn's own grid search."""
    import pandas as pd
    from sklearn.model_selection import KFold
    from sklearn.neighbors import NearestNeighbors
    from sklearn.preprocessing import StandardScaler

    frame = pd.read_csv(Path(trial["folder"]) / "table.csv")
    y, classes = pd.factorize(frame.pop("label"), sort=True)
    x, errors = frame.to_numpy(), np.zeros(len(KS), int)
    for train, test in KFold(10).split(x) if len(x) <= 100_000 else [(slice(-20_000), slice(-20_000, None))]:
        scaler = StandardScaler()
        model = NearestNeighbors(n_jobs=trial["threads"]).fit(scaler.fit_transform(x[train]))
        near = y[train][model.kneighbors(scaler.transform(x[test]), max(KS), False)]
        votes = np.eye(len(classes), dtype=int)[near].cumsum(1)
        errors += [(votes[:, k - 1].argmax(1) != y[test]).sum() for k in KS]
    return errors.tolist()
