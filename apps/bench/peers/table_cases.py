"""What NumPy writes and what scikit-learn's pipelines score, for the tests of readers and of `nigh evaluate`."""

from io import BytesIO

import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

SCALERS = {"standard": StandardScaler(), "range": MinMaxScaler(), "none": "passthrough"}
SPLITS = {"10-fold": KFold(10), "3-fold": KFold(3), "loo": LeaveOneOut()}


def numpy_files():
    base = (np.arange(24) * 5 - 20).reshape(2, 3, 4)
    arrays = {code: base.astype(code) for code in ("<f4", ">f8", "i1", ">i2", "<i4", "<i8", "u1", "<u2", ">u4", "?")}
    arrays["halves"] = np.array([0, 6e-8, -1.5, 65504, 0.1], np.float16)
    arrays["Fortran's order"] = np.asfortranarray(base)
    refused = {"text": np.array(["a"]), "records": np.zeros(1, "i4,f4"), "complex": np.ones(1, complex), "huge": np.array([2**60])}

    def entry(name, array, version=None):
        file = BytesIO()
        np.lib.format.write_array(file, array, version)
        values = None if name in refused else array.astype(float).ravel().tolist()
        return {"name": name, "hex": file.getvalue().hex(), "shape": array.shape, "values": values}

    return {"files": [*(entry(*pair) for pair in {**arrays, **refused}.items()), entry("version 2", base, (2, 0))]}


def pipelines():
    rng = np.random.default_rng(1)
    x = np.round(rng.normal(size=(83, 4)) * [1, 30, 0.1, 5], 5)
    targets = {"label": np.digitize(x[:, 0] + rng.normal(size=83), [-0.5, 0.5]) * 5, "amount": np.round(x[:, 1] + 9 * x[:, 0], 5)}
    x[rng.random(x.shape) < 0.05] = np.nan
    rows = (",".join("" if cell != cell else str(cell) for cell in row) for row in zip(*x.T, *targets.values()))

    def case(target, scale, metric, split):
        y, is_vote = targets[target], target == "label"
        scores = []
        for k in (1, 4, 7):
            model = (KNeighborsClassifier if is_vote else KNeighborsRegressor)(k, metric=metric)
            found = cross_val_predict(make_pipeline(SimpleImputer(), SCALERS[scale], model), x, y, cv=SPLITS[split])
            scores.append(int((found != y).sum()) if is_vote else float(np.sqrt(((found - y) ** 2).mean())))
        other = next(name for name in targets if name != target)
        flags = ["--target", target, "--ignore", other, "--scale", scale, "--metric", metric, "--validate", split, "--no-shuffle"]
        return {"flags": flags, "scores": scores}

    ways = [("standard", "euclidean", "10-fold"), ("range", "manhattan", "3-fold"), ("none", "euclidean", "10-fold"), ("standard", "cosine", "loo")]
    return {"table": "\n".join(["a,b,c,d,label,amount", *rows]), "cases": [case(target, *way) for target in targets for way in ways]}
