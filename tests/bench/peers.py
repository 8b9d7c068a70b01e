"""Times one benchmark case on the native peers.

Reads DIR/case.json and DIR/table.f64, and writes DIR/peer.json and DIR/answer.f64.
"""

import json
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fastcluster
import numpy as np
import pyagrum
import skfuzzy
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, OPTICS, KMeans
from sklearn.ensemble import (
    AdaBoostClassifier,
    BaggingClassifier,
    ExtraTreesClassifier,
    RandomForestClassifier,
    RandomForestRegressor,
)
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, LinearSVC
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

sys.path.append(str(Path(__file__).parents[1] / "reference"))
from network_learning import learner_for, score_of
from r_cluster import run_r

Case = dict[str, Any]
Work = Callable[[], np.ndarray]


CLASSIFIERS = {
    "knn": KNeighborsClassifier,
    "cart": DecisionTreeClassifier,
    "random-forest": RandomForestClassifier,
    "extra-trees": ExtraTreesClassifier,
    "bagging": BaggingClassifier,
    "adaboost": AdaBoostClassifier,
    "naive-bayes": GaussianNB,
    "svm": SVC,
    "linear-svm": LinearSVC,
    "logistic-regression": LogisticRegression,
    "mlp": MLPClassifier,
}
REGRESSORS = {
    "cart": DecisionTreeRegressor,
    "random-forest": RandomForestRegressor,
    "svm": SVR,
    "linear-regression": LinearRegression,
    "ridge": Ridge,
    "knn": KNeighborsRegressor,
}


def estimator(case: Case, kinds: dict[str, Any]) -> Any:
    def in_snake_case(name: str) -> str:
        return re.sub("(?<=.)[A-Z]", lambda capital: f"_{capital[0].lower()}", name)

    model = kinds[case["algorithm"]](**{in_snake_case(k): v for k, v in case["params"].items()})
    return model.set_params(random_state=0) if "random_state" in model.get_params() else model


def regions(case: Case, x: np.ndarray, y: np.ndarray) -> Work:
    view = case["view"]
    (left, right), (bottom, top) = view["x"], view["y"]
    across = left + (np.arange(view["width"]) + 0.5) * (right - left) / view["width"]
    down = top + (np.arange(view["height"]) + 0.5) * (bottom - top) / view["height"]
    pixels = np.column_stack([grid.ravel() for grid in np.meshgrid(across, down)])
    return lambda: estimator(case, CLASSIFIERS).fit(x, y).predict(pixels)


def classify(case: Case, x: np.ndarray, y: np.ndarray) -> Work:
    count, nominal = case["trainingRows"], case.get("nominal", [])
    indicators = [x[:, [column]] == np.unique(x[:, column]) for column in nominal]
    x = np.ascontiguousarray(np.hstack([np.delete(x, nominal, axis=1), *indicators]))
    return lambda: estimator(case, CLASSIFIERS).fit(x[:count], y[:count]).predict(x[count:])


def regress(case: Case, x: np.ndarray, y: np.ndarray) -> Work:
    count = case["trainingRows"]
    return lambda: estimator(case, REGRESSORS).fit(x[:count], y[:count]).predict(x[count:])


def hierarchy(case: Case, x: np.ndarray, _: np.ndarray) -> Work:
    linkage = case["params"]["linkage"]
    needs_matrix = linkage in ("complete", "average")
    link = fastcluster.linkage if needs_matrix else fastcluster.linkage_vector
    return lambda: link(x, linkage)[:, 2]


def k_means(case: Case, x: np.ndarray, _: np.ndarray) -> Work:
    start = np.array(case["params"]["init"])
    return lambda: KMeans(len(start), init=start, n_init=1, tol=0).fit(x).labels_


def density(case: Case, x: np.ndarray, _: np.ndarray) -> Work:
    return lambda: estimator(case, {"dbscan": DBSCAN, "optics": OPTICS}).fit(x).labels_


def mixture(case: Case, x: np.ndarray, _: np.ndarray) -> Work:
    start = np.array(case["params"]["init"])
    count, width = start.shape
    given = {
        "means_init": start,
        "weights_init": np.full(count, 1 / count),
        "precisions_init": np.stack([np.eye(width)] * count),
        "init_params": "random_from_data",
    }
    model = GaussianMixture(count, max_iter=case["params"]["maxIter"], tol=0, **given)
    return lambda: model.fit_predict(x)


def fuzzy(case: Case, x: np.ndarray, _: np.ndarray) -> Work:
    shares = 1 / np.maximum(cdist(case["params"]["init"], x, "sqeuclidean"), 1e-100)
    start, count = shares / shares.sum(0), case["params"]["maxIter"]
    return lambda: skfuzzy.cmeans(x.T, len(start), 2, 0, count + 1, init=start)[1].argmax(0)


def inference(case: Case, *_: np.ndarray) -> Work:
    network = pyagrum.loadBN(case["path"])

    def work() -> np.ndarray:
        engine = pyagrum.LazyPropagation(network)
        engine.setNumberOfThreads(1)
        engine.setEvidence(case["evidence"])
        engine.makeInference()
        return np.concatenate([engine.posterior(name).toarray() for name in case["nodes"]])

    return work


def learning(case: Case, x: np.ndarray, y: np.ndarray) -> Work:
    cells = np.column_stack([x, y])
    with tempfile.TemporaryDirectory() as folder:
        learner = learner_for(cells, case["nodes"], Path(folder))
    learner.useScoreBIC()
    learner.setMaxIndegree(3)
    if case["search"] == "k2":
        learner.useK2(list(range(cells.shape[1])))
    else:
        learner.useGreedyHillClimbing()
    return lambda: np.array([score_of(learner.learnDAG(), learner)])


def comparison(case: Case, x: np.ndarray, y: np.ndarray) -> Work:
    split = PredefinedSplit(np.arange(len(y)) % 10)

    def accuracy(algorithm: str) -> float:
        model = estimator({"algorithm": algorithm, "params": {}}, CLASSIFIERS)
        if algorithm in ("knn", "svm"):
            model = make_pipeline(StandardScaler(), model)
        return cross_val_score(model, x, y, cv=split).mean()

    return lambda: np.array([accuracy(algorithm) for algorithm in case["algorithms"]])


WORKS = (regions, classify, regress, hierarchy, k_means, density, mixture, fuzzy, inference)
KINDS = {work.__name__: work for work in (*WORKS, learning, comparison)}


def timed(work: Work, case: Case) -> tuple[list[float], np.ndarray]:
    times = []
    while len(times) < case["leastRuns"] or sum(times) < case["leastMilliseconds"]:
        start = time.perf_counter()
        answer = work()
        times.append(1000 * (time.perf_counter() - start))
    return times, answer


def main(folder: Path) -> None:
    case = json.loads((folder / "case.json").read_text())
    columns = np.fromfile(folder / "table.f64").reshape(case["columnCount"], -1)
    x = np.ascontiguousarray(columns[:-1].T)
    if case["kind"] == "diana":
        # R times itself, so that its start is not counted.
        found = run_r("t <- system.time(d <- diana(x)); c(t[3], sort(d$height))", x)
        times, answer = [1000 * found[0]], found[1:]
    else:
        times, answer = timed(KINDS[case["kind"]](case, x, columns[-1]), case)
    answer.astype(np.float64).tofile(folder / "answer.f64")
    (folder / "peer.json").write_text(json.dumps(times))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
