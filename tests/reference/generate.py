"""Writes tests/reference/results.json: what scikit-learn and SciPy give on seeded tables."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import linkage
from sklearn.cluster import KMeans
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.tree import DecisionTreeClassifier

Case = dict[str, Any]

random = np.random.default_rng(2027)
labels = random.integers(0, 3, 90)
# Rounded to what single precision holds, as scikit-learn's trees use it.
rows = (random.normal(size=(90, 3)) + np.eye(3)[labels]) * [1, 10, 0.1]
rows = (np.round(rows * 4096) / 4096).astype(np.float64)
training, queries, classes = rows[:70], rows[70:], labels[:70]
weights = np.round(random.uniform(0.5, 3, 70), 2)

SCALERS = {"none": None, "standard": StandardScaler, "min-max": MinMaxScaler}


def flat(values: np.ndarray) -> list[float]:
    return [float(f"{value:.12g}") for value in values.ravel()]


def knn(count: int, votes: str, scale: str) -> Case:
    scaler = SCALERS[scale]
    prepare = scaler().fit(training).transform if scaler else np.asarray
    model = KNeighborsClassifier(count, weights=votes).fit(prepare(training), classes)
    return {
        "algorithm": "knn",
        "options": {"params": {"nNeighbors": count, "weights": votes}, "scale": scale},
        "probabilities": flat(model.predict_proba(prepare(queries))),
    }


def cart(criterion: str, depth: int, leaf: int, weighted: bool) -> Case:
    def predict(seed: int) -> np.ndarray:
        model = DecisionTreeClassifier(
            criterion=criterion, max_depth=depth, min_samples_leaf=leaf, random_state=seed
        )
        return model.fit(training, classes, weights if weighted else None).predict_proba(queries)

    # scikit-learn breaks ties by chance, so only a tree without ties is a reference.
    assert all(np.allclose(predict(0), predict(seed)) for seed in range(1, 20))
    params = {"criterion": criterion, "maxDepth": depth, "minSamplesLeaf": leaf}
    return {
        "algorithm": "cart",
        "options": {"params": params} | ({"rowWeights": flat(weights)} if weighted else {}),
        "probabilities": flat(predict(0)),
    }


def k_means(count: int, weighted: bool) -> Case:
    start = training[:count]
    model = KMeans(count, init=start, n_init=1, tol=0)
    model.fit(training, sample_weight=weights if weighted else None)
    return {
        "options": {"params": {"init": start.tolist()}}
        | ({"rowWeights": flat(weights)} if weighted else {}),
        "labels": model.labels_.tolist(),
        "centers": flat(model.cluster_centers_),
        "squaredError": model.inertia_,
    }


results = {
    "training": training.T.tolist(),
    "classes": classes.tolist(),
    "queries": queries.T.tolist(),
    "classifiers": [
        knn(1, "uniform", "none"),
        knn(7, "uniform", "standard"),
        knn(7, "distance", "min-max"),
        cart("gini", 3, 5, weighted=False),
        cart("entropy", 2, 8, weighted=False),
        cart("gini", 4, 4, weighted=True),
        cart("entropy", 4, 4, weighted=True),
    ],
    "linkages": {
        method: flat(linkage(training, method))
        for method in ("single", "complete", "average", "centroid", "ward")
    },
    "kMeans": [k_means(3, weighted=False), k_means(6, weighted=True)],
}
Path(__file__).with_name("results.json").write_text(json.dumps(results) + "\n")
