"""Each clustering method and score, beside its peer."""

from typing import Any

import numpy as np
import skfuzzy
from common import Case, flat, in_snake_case
from kmodes.kmodes import KModes
from kmodes.kprototypes import KPrototypes
from r_cluster import run_r
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import cdist, pdist
from sklearn import metrics
from sklearn.cluster import DBSCAN, OPTICS, AgglomerativeClustering, KMeans, MeanShift, estimate_bandwidth
from sklearn.decomposition import PCA
from sklearn.mixture import GaussianMixture

random = np.random.default_rng(5)
groups = random.integers(0, 4, 140)
spreads = np.array([0.3, 0.6, 1, 0.5])[groups, None]
points = np.round(random.normal(size=(4, 3))[groups] * 2.5 + random.normal(size=(140, 3)) * spreads, 4)
is_odd = random.uniform(size=(140, 6)) < 0.15
categories = np.where(is_odd, random.integers(0, 4, (140, 6)), groups[:, None])
firsts = [int(np.argmax(groups == group)) for group in range(4)]


def case(algorithm: str, params: Case, found: Case, tolerance: float = 1e-8, **more: Any) -> Case:
    expected = {name: flat(np.asarray(values, dtype=float)) for name, values in found.items()}
    return {"algorithm": algorithm, "params": params, "expected": expected, "tolerance": tolerance} | more


def by_first_row(labels: np.ndarray) -> np.ndarray:
    _, first_rows, inverse = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first_rows))[inverse]


def k_means(count: int, weighted: bool) -> Case:
    weights = np.round(random.uniform(0.5, 3, 140), 2) if weighted else np.ones(140)
    model = KMeans(count, init=points[:count], n_init=1, tol=0).fit(points, sample_weight=weights)
    found = {"labels": model.labels_, "centers": model.cluster_centers_, "squaredError": model.inertia_}
    return case("k-means", {"init": points[:count].tolist()}, found, rowWeights=flat(weights))


def mode_cases() -> list[Case]:
    start = categories[firsts]
    modes = KModes(4, init=start, n_init=1).fit(categories)
    mixed = np.column_stack([points, categories])
    both = KPrototypes(4, init=[points[firsts], start], n_init=1, gamma=2)
    both.fit(mixed, categorical=list(range(3, 9)))
    return [
        case(
            algorithm,
            params,
            {"centers": model.cluster_centroids_, "squaredError": model.cost_},
            columns=columns,
        )
        for algorithm, params, model, columns in [
            ("k-modes", {"init": start.tolist()}, modes, "categories"),
            ("k-prototypes", {"init": mixed[firsts].tolist(), "gamma": 2}, both, "mixed"),
        ]
    ]


def pam(count: int, metric: str) -> Case:
    total = run_r(f'pam(x, {count}, metric="{metric}")$objective[2]', points) * len(points)
    return case("k-medoids", {"nClusters": count, "metric": metric}, {"totalDistance": total})


def mean_shift(params: Case) -> Case:
    model = MeanShift(**params).fit(points)
    bandwidth = params.get("bandwidth", estimate_bandwidth(points))
    found = {"labels": model.labels_, "centers": model.cluster_centers_, "bandwidth": bandwidth}
    return case("mean-shift", params, found)


def diana(metric: str) -> Case:
    tree = f'diana(x, metric="{metric}")'
    found = {
        "heights": run_r(f"sort({tree}$height)", points),
        "labels": run_r(f"cutree(as.hclust({tree}), 9) - 1", points),
    }
    return case("diana", {"nClusters": 9, "metric": metric}, found)


def agnes(method: str, metric: str, name: str) -> Case:
    heights = linkage(pdist(points, name), method)[:, 2]
    return case("agnes", {"linkage": method, "metric": metric}, {"heights": heights})


def cut_by_height() -> Case:
    params = {"linkage": "average", "distanceThreshold": 1.7}
    model = AgglomerativeClustering(n_clusters=None, **in_snake_case(params))
    return case("agnes", params, {"labels": by_first_row(model.fit_predict(points))})


def dbscan(columns: str, **params: Any) -> Case:
    model = DBSCAN(**in_snake_case(params)).fit(points[:, :2] if columns == "plane" else points)
    is_core = np.isin(np.arange(140), model.core_sample_indices_)
    return case("dbscan", params, {"labels": model.labels_, "isCore": is_core}, columns=columns)


def optics(**params: Any) -> Case:
    model = OPTICS(**in_snake_case(params)).fit(points)
    found = {
        "ordering": model.ordering_,
        "reachabilities": np.nan_to_num(model.reachability_, posinf=-1),
        "coreDistances": np.nan_to_num(model.core_distances_, posinf=-1),
        "predecessors": model.predecessor_,
        "labels": model.labels_,
    }
    if params["clusterMethod"] == "xi":
        found["valleys"] = model.cluster_hierarchy_
    return case("optics", params, found)


def fuzzy(m: float) -> Case:
    start = points[:3] + 0.5
    shares = cdist(start, points) ** (-2 / (m - 1))
    centers, u, _, _, objectives, _, coefficient = skfuzzy.cmeans(
        points.T, 3, m, 1e-13, 5000, init=shares / shares.sum(0)
    )
    found = {
        "centers": centers,
        "memberships": u.T,
        "objective": objectives[-1],
        "partitionCoefficient": coefficient,
    }
    params = {"init": start.tolist(), "m": m, "tol": 1e-24, "maxIter": 5000}
    return case("fuzzy-c-means", params, found, 1e-7)


def mixture(kind: str) -> Case:
    """Goldpan's floor is a millionth of each column's variance, and scikit-learn's is one number."""
    eye = np.eye(3)
    precisions = {"full": np.stack([eye] * 4), "tied": eye, "diag": np.ones((4, 3)), "spherical": np.ones(4)}
    model = GaussianMixture(
        4,
        covariance_type=kind,
        means_init=points[firsts],
        weights_init=np.full(4, 0.25),
        precisions_init=precisions[kind],
        max_iter=4,
        tol=0,
        reg_covar=1e-6 * points.var(0).mean(),
    ).fit(points)
    found = {
        "centers": model.means_,
        "weights": model.weights_,
        "memberships": model.predict_proba(points),
        "aic": model.aic(points),
        "bic": model.bic(points),
    }
    params = {"covarianceType": kind, "init": points[firsts].tolist(), "initialVariance": 1}
    return case("gaussian-mixture", params | {"maxIter": 4, "tol": 0}, found, 1e-3)


def scores() -> Case:
    labels = KMeans(6, random_state=0).fit_predict(points)
    merges = linkage(points, "average")
    pca = PCA(2).fit(points)
    return {
        "labels": labels.tolist(),
        "merges": flat(merges),
        "inner": {
            "silhouettes": flat(metrics.silhouette_samples(points, labels)),
            "silhouette": metrics.silhouette_score(points, labels),
            "daviesBouldin": metrics.davies_bouldin_score(points, labels),
            "calinskiHarabasz": metrics.calinski_harabasz_score(points, labels),
            "cophenetic": cophenet(merges, pdist(points))[0],
        },
        "outer": {
            "adjustedRand": metrics.adjusted_rand_score(groups, labels),
            "normalizedMutualInformation": metrics.normalized_mutual_info_score(groups, labels),
        },
        "projection": dict(zip("xy", map(flat, pca.transform(points).T), strict=True))
        | {"shares": flat(pca.explained_variance_ratio_)},
    }


def clustering_results() -> Case:
    methods = ("single", "complete", "average", "centroid", "ward")
    cases = [
        k_means(3, weighted=False),
        k_means(6, weighted=True),
        *mode_cases(),
        pam(4, "euclidean"),
        pam(7, "manhattan"),
        *(case("agnes", {"linkage": each}, {"merges": linkage(points, each)}) for each in methods),
        agnes("single", "cosine", "cosine"),
        agnes("complete", "manhattan", "cityblock"),
        agnes("average", "correlation", "correlation"),
        cut_by_height(),
        diana("euclidean"),
        dbscan("plane", eps=0.4, minSamples=5),
        dbscan("points", eps=0.7, minSamples=6),
        dbscan("points", eps=0.9, minSamples=4, metric="manhattan"),
        optics(minSamples=5, clusterMethod="dbscan", eps=0.7),
        optics(minSamples=4, clusterMethod="xi", maxEps=1.2),
        optics(minSamples=3, clusterMethod="xi", xi=0.1),
        optics(minSamples=8, clusterMethod="xi", xi=0.02, minClusterSize=5, metric="manhattan"),
        mean_shift({}),
        mean_shift({"bandwidth": 2}),
        fuzzy(2),
        fuzzy(1.4),
        *map(mixture, ("full", "tied", "diag", "spherical")),
    ]
    return {
        "points": points.T.tolist(),
        "categories": categories.T.tolist(),
        "groups": groups.tolist(),
        "cases": cases,
        "scores": scores(),
    }
