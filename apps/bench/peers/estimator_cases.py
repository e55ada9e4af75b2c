"""What scikit-learn predicts and scores on small random problems."""

import numpy as np
from sklearn import metrics
from sklearn.model_selection import KFold, LeaveOneOut, StratifiedKFold, cross_val_predict, cross_val_score
from sklearn.neighbors import (
    KNeighborsClassifier,
    KNeighborsRegressor,
    RadiusNeighborsClassifier,
    RadiusNeighborsRegressor,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

COUNT, QUERIES, RADIUS = 47, 12, 4.5
WEIGHTS = {"uniform": "uniform", "inverse": "distance", "gaussian": lambda ds: [np.exp(-(d**2) / 8) for d in ds]}


def problem(seed):
    rng = np.random.default_rng(seed)
    points = (rng.normal(size=(COUNT + QUERIES, 3)) * [1, 2, 0.5]).round(5)
    points[-1] = points[0]
    return points, points @ rng.normal(size=(3, 3)) + rng.normal(size=(COUNT + QUERIES, 3))


def models(nearest, within):
    for name, weights in WEIGHTS.items():
        own = weights if isinstance(weights, str) else lambda ds, of=weights: np.array(of(ds))
        for k, p in ((1, 2), (4, 1), (COUNT, 2)):
            yield {"k": k, "p": p, "weights": name}, nearest(k, weights=own, p=p, algorithm="kd_tree")
        if isinstance(weights, str):
            yield {"radius": RADIUS, "p": 2, "weights": name}, within(RADIUS, weights=weights, algorithm="kd_tree")


def validations(model, points, targets, splits, scoring):
    scalers = {"none": [], "standardised": [StandardScaler()], "rangeScaled": [MinMaxScaler()]}
    for split, folds in splits.items():
        for scaling, steps in scalers.items():
            pipeline = make_pipeline(*steps, model)
            yield {
                "split": split,
                "scaling": scaling,
                "predictions": cross_val_predict(pipeline, points, targets, cv=folds),
                "foldScores": cross_val_score(pipeline, points, targets, cv=folds, scoring=scoring),
            }


def classification_case(seed):
    points, signals = problem(seed)
    labels = signals.argmax(axis=1)
    train, queries = (points[:COUNT], labels[:COUNT]), points[COUNT:]
    predicted = KNeighborsClassifier(4).fit(*train).predict(points)
    splits = {"folds": KFold(5), "stratified": StratifiedKFold(4), "loo": LeaveOneOut()}
    retrieval = lambda average: np.array(
        metrics.precision_recall_fscore_support(labels, predicted, average=average, zero_division=0)[:3]
    )
    return {
        "task": "classify",
        "points": train[0],
        "targets": train[1],
        "queries": queries,
        "models": [
            {**options, "predictions": model.fit(*train).predict(queries), "shares": model.predict_proba(queries)}
            for options, model in models(KNeighborsClassifier, RadiusNeighborsClassifier)
        ],
        "validations": list(validations(KNeighborsClassifier(4), *train, splits, "accuracy")),
        "scores": {
            "actual": labels,
            "predicted": predicted,
            "accuracy": metrics.accuracy_score(labels, predicted),
            "confusion": metrics.confusion_matrix(labels, predicted),
            **{average or "classes": retrieval(average) for average in (None, "macro", "weighted")},
        },
    }


def regression_case(seed):
    points, signals = problem(seed)
    targets = (signals[:, :2] if seed == 0 else signals[:, 0]).round(4)
    train, queries = (points[:COUNT], targets[:COUNT]), points[COUNT:]
    predicted = KNeighborsRegressor(4).fit(*train).predict(points)
    splits = {"folds": KFold(5), "loo": LeaveOneOut()}
    return {
        "task": "regress",
        "points": train[0],
        "targets": train[1],
        "queries": queries,
        "models": [
            {**options, "predictions": model.fit(*train).predict(queries)}
            for options, model in models(KNeighborsRegressor, RadiusNeighborsRegressor)
        ],
        "validations": list(validations(KNeighborsRegressor(4), *train, splits, "neg_root_mean_squared_error")),
        "scores": {
            "actual": targets,
            "predicted": predicted,
            "rmse": metrics.root_mean_squared_error(targets, predicted),
            "mae": metrics.mean_absolute_error(targets, predicted),
            "r2": metrics.r2_score(targets, predicted),
        },
    }
