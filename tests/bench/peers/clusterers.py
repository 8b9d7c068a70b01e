"""The peers' clusterings, by Goldpan's ids."""

from collections.abc import Callable
from functools import partial
from typing import Any

import fastcluster
import numpy as np
import skfuzzy
from given import Given, Work
from kmodes.kmodes import KModes
from kmodes.kprototypes import KPrototypes
from r_cluster import run_r
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, OPTICS, KMeans, MeanShift, MiniBatchKMeans
from sklearn.mixture import GaussianMixture


def plain(make: Callable[..., Any], given: Given, x: np.ndarray) -> Work:
    return lambda: given.estimator(make).fit(x).labels_


def k_means(given: Given, x: np.ndarray) -> Work:
    if "init" not in given.case["params"]:
        return plain(partial(KMeans, n_init=10, tol=0), given, x)
    start = np.array(given.case["params"]["init"])
    return lambda: KMeans(len(start), init=start, n_init=1, tol=0).fit(x).labels_


def k_modes(given: Given, _: np.ndarray) -> Work:
    return plain(partial(KModes, 3, init="random"), given, given.cells[:, :-1] + 1)


def k_prototypes(given: Given, _: np.ndarray) -> Work:
    model = given.estimator(partial(KPrototypes, 3, init="random"))
    return lambda: model.fit(given.cells[:, :-1] + 1, categorical=given.nominal).labels_


def agnes(given: Given, x: np.ndarray) -> Work:
    linkage = given.case["params"].get("linkage", "ward")
    needs_matrix = linkage in ("complete", "average")
    link = fastcluster.linkage if needs_matrix else fastcluster.linkage_vector
    return lambda: link(x, linkage)[:, 2]


def in_r(code: str, given: Given, x: np.ndarray) -> Work:
    def work() -> dict[str, Any]:
        asked = code.format(**given.case["params"])
        measured = f"m <- gc(reset=TRUE)[2, 6]; s <- Sys.time(); a <- {asked}"
        found = run_r(f"{measured}; c(as.numeric(Sys.time() - s, 'secs'), gc()[2, 6] - m, a)", x)
        return {"times": [1000 * found[0]], "kilobytes": 1000 * found[1], "answer": list(found[2:])}

    return work


def mixture(given: Given, x: np.ndarray) -> Work:
    params = given.case["params"]
    count, width = np.shape(params["init"])
    start = {
        "means_init": np.array(params["init"]),
        "weights_init": np.full(count, 1 / count),
        "precisions_init": np.stack([np.eye(width)] * count),
        "init_params": "random_from_data",
    }
    return lambda: GaussianMixture(count, max_iter=params["maxIter"], tol=0, **start).fit_predict(x)


def fuzzy(given: Given, x: np.ndarray) -> Work:
    params = given.case["params"]
    shares = 1 / np.maximum(cdist(params["init"], x, "sqeuclidean"), 1e-100)
    start, count = shares / shares.sum(0), params["maxIter"]
    return lambda: skfuzzy.cmeans(x.T, len(start), 2, 0, count + 1, init=start)[1].argmax(0)


CLUSTERERS = {
    "k-means": k_means,
    "mini-batch-k-means": partial(plain, MiniBatchKMeans),
    "k-modes": k_modes,
    "k-prototypes": k_prototypes,
    "k-medoids": partial(in_r, "pam(x, {nClusters}, variant='f_3', cluster.only=TRUE)"),
    "agnes": agnes,
    "diana": partial(in_r, "sort(diana(x)$height)"),
    "dbscan": partial(plain, DBSCAN),
    "optics": partial(plain, OPTICS),
    "mean-shift": partial(plain, MeanShift),
    "fuzzy-c-means": fuzzy,
    "gaussian-mixture": mixture,
}

KINDS = {"clustering": lambda given: CLUSTERERS[given.case["algorithm"]](given, given.rows()[0])}
