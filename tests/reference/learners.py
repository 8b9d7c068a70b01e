"""Neighbours, naive Bayes, and kernel, linear and neural models, each beside its peer."""

import warnings
from typing import Any

import numpy as np
from common import (
    SCALERS,
    Case,
    classes,
    counts,
    flat,
    in_snake_case,
    rows,
    targets,
    weights,
)
from sklearn import linear_model, naive_bayes, neighbors, neural_network, svm
from sklearn.base import clone, is_classifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

warnings.simplefilter("ignore", ConvergenceWarning)

TABLES = {"measures": rows, "counts": counts}
AIMS = {"classes": classes, "two": classes == 2, "target": targets[:, 0], "targets": targets}


def case(
    algorithm: str,
    peer: Any,
    params: Case,
    aim: str = "classes",
    *,
    table: str = "measures",
    scale: str = "standard",
    weighted: bool = False,
    tolerance: float = 1e-9,
) -> Case:
    scaler = SCALERS[scale]
    weighing = {"sample_weight": weights} if weighted else {}
    cells = TABLES[table]
    if scaler:
        cells = scaler().fit(cells[:70], **weighing).transform(cells)
    peer.fit(cells[:70], AIMS[aim], **weighing)
    answers = {"labels" if is_classifier(peer) else "values": peer.predict(cells[70:])}
    if "svm" not in algorithm and hasattr(peer, "predict_proba"):
        answers["probabilities"] = peer.predict_proba(cells[70:])
    if "svm" in algorithm and aim == "two":
        answers["decisions"] = peer.decision_function(cells[70:])
    options = {"params": params, "scale": scale}
    return {
        "algorithm": algorithm,
        "table": table,
        "aim": aim,
        "options": options | ({"rowWeights": flat(weights)} if weighted else {}),
        "tolerance": tolerance,
        "answers": {name: flat(values.astype(float)) for name, values in answers.items()},
    }


def alike(algorithm: str, kind: Any, params: Case, aim: str = "classes", **more: Any) -> Case:
    """The peer takes the same parameters."""
    return case(algorithm, kind(**in_snake_case(params)), params, aim, **more)


def neighbor_cases() -> list[Case]:
    voter, averager = neighbors.KNeighborsClassifier, neighbors.KNeighborsRegressor
    near = {"nNeighbors": 7, "weights": "distance"}
    metrics = ("manhattan", "chebyshev", "cosine", "correlation")
    return [
        alike("knn", voter, {"nNeighbors": 1}, scale="none"),
        alike("knn", voter, {"nNeighbors": 7}),
        alike("knn", voter, near, scale="min-max"),
        *(alike("knn", voter, near | {"metric": metric}) for metric in metrics),
        alike("knn", voter, near | {"p": 3.5}),
        alike("knn", averager, near, "targets"),
        alike("radius-neighbors", neighbors.RadiusNeighborsClassifier, {"radius": 2}),
        alike(
            "radius-neighbors",
            neighbors.RadiusNeighborsRegressor,
            {"radius": 2, "weights": "distance"},
            "targets",
        ),
    ]


def bayes_cases() -> list[Case]:
    normal = naive_bayes.GaussianNB(var_smoothing=0)
    words = {"table": "counts", "scale": "none"}
    return [
        case("naive-bayes", normal, {"variance": "population"}, scale="none", weighted=True),
        alike("multinomial-nb", naive_bayes.MultinomialNB, {}, weighted=True, **words),
        alike("multinomial-nb", naive_bayes.MultinomialNB, {"fitPrior": False}, **words),
        alike("bernoulli-nb", naive_bayes.BernoulliNB, {"binarize": 1}, **words),
        alike("complement-nb", naive_bayes.ComplementNB, {"alpha": 2}, **words),
    ]


def svm_cases() -> list[Case]:
    # LIBSVM keeps kernel values in single precision.
    def kernel(algorithm: str, kind: Any, params: Case, aim: str, **more: Any) -> Case:
        return alike(algorithm, kind, params | {"tol": 1e-8}, aim, tolerance=1e-4, **more)

    def linear(peer: Any, params: Case, aim: str) -> Case:
        return case("linear-svm", peer, params | {"tol": 1e-6}, aim, tolerance=2e-3)

    rest = OneVsRestClassifier(svm.SVC(tol=1e-8))
    # LIBLINEAR charges for the bias too, unless its column is made large.
    squared = svm.LinearSVC(tol=1e-10, intercept_scaling=1000)
    return [
        kernel("svm", svm.SVC, {}, "two"),
        kernel("svm", svm.SVC, {"kernel": "linear", "C": 3}, "two", weighted=True),
        kernel("svm", svm.SVC, {"kernel": "poly", "degree": 2, "coef0": 1}, "two"),
        kernel("svm", svm.SVC, {"kernel": "sigmoid", "gamma": 0.05}, "two"),
        kernel("svm", svm.SVC, {"C": 10, "classWeight": "balanced"}, "two"),
        kernel("svm", svm.SVC, {"gamma": "auto"}, "classes"),
        case("svm", rest, {"multiclass": "one-vs-rest", "tol": 1e-8}),
        kernel("nu-svm", svm.NuSVC, {"nu": 0.5}, "two"),
        kernel("svm", svm.SVR, {"C": 2, "epsilon": 0.3}, "target"),
        kernel("nu-svm", svm.NuSVR, {"C": 2, "nu": 0.4}, "target"),
        linear(svm.SVC(kernel="linear", tol=1e-8), {}, "two"),
        linear(squared, {"loss": "squared_hinge"}, "two"),
        linear(svm.SVR(kernel="linear", tol=1e-8), {"C": 1, "epsilon": 0.1}, "target"),
    ]


def linear_cases() -> list[Case]:
    def logistic(aim: str, **more: Any) -> Case:
        params = {"C": 0.5, "tol": 1e-10}
        kind = linear_model.LogisticRegression
        return alike("logistic-regression", kind, params, aim, tolerance=1e-6, **more)

    cubic = make_pipeline(PolynomialFeatures(3), linear_model.LinearRegression())
    perceptron = linear_model.Perceptron(shuffle=False, max_iter=7, tol=None)
    return [
        alike("linear-regression", linear_model.LinearRegression, {}, "targets", weighted=True),
        case("linear-regression", cubic, {"degree": 3}, "target", tolerance=1e-8),
        alike("ridge", linear_model.Ridge, {"alpha": 5}, "targets", scale="none"),
        alike("ridge", linear_model.RidgeCV, {"alphas": [0.1, 3, 10, 100]}, "target"),
        logistic("two", weighted=True),
        logistic("classes"),
        case("perceptron", perceptron, {"maxIter": 7}),
    ]


def mlp(aim: str, **params: Any) -> Case:
    """Both start from the peer's random weights, and take the rows in order."""
    params |= {"hiddenLayerSizes": [5, 4], "batchSize": 16, "shuffle": False, "maxIter": 8}
    params |= {"alpha": 0.1, "learningRateInit": 0.03, "tol": 0}
    peer = neural_network.MLPClassifier(**in_snake_case(params), random_state=0)
    peer.set_params(nesterovs_momentum=False)
    unmoved = clone(peer).set_params(learning_rate_init=1e-300, max_iter=1)
    unmoved.fit(StandardScaler().fit_transform(rows[:70]), AIMS[aim])
    layers = zip(unmoved.coefs_, unmoved.intercepts_, strict=True)
    start = np.concatenate([np.vstack(layer).ravel() for layer in layers])
    return case("mlp", peer, params | {"initialWeights": flat(start)}, aim, tolerance=1e-8)


def learner_cases() -> list[Case]:
    return [
        *neighbor_cases(),
        *bayes_cases(),
        *svm_cases(),
        *linear_cases(),
        mlp("classes", activation="relu", solver="adam"),
        mlp("two", activation="tanh", solver="sgd"),
        mlp("classes", activation="logistic", solver="sgd", momentum=0.5),
    ]
