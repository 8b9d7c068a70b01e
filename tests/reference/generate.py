"""Writes tests/reference/results.json: what the peers give on seeded tables."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from clusterings import clustering_results
from common import Case, classes, counts, flat, in_snake_case, queries, targets, training, weights
from evaluation import evaluation_results
from learners import learner_cases
from network_learning import learning_results
from sklearn.ensemble import AdaBoostClassifier
from sklearn.multiclass import OneVsRestClassifier
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def without_ties(answer: Callable[[int], np.ndarray]) -> list[float]:
    """scikit-learn breaks ties by chance, so only a model without ties is a reference."""
    assert all(np.allclose(answer(0), answer(seed)) for seed in range(1, 20))
    return flat(answer(0))


def cart(weighted: bool = False, **params: Any) -> Case:
    def fit(seed: int) -> DecisionTreeClassifier:
        model = DecisionTreeClassifier(**in_snake_case(params), random_state=seed)
        return model.fit(training, classes, weights if weighted else None)

    return {
        "algorithm": "cart",
        "options": {"params": params} | ({"rowWeights": flat(weights)} if weighted else {}),
        "probabilities": without_ties(lambda seed: fit(seed).predict_proba(queries)),
        "importances": without_ties(lambda seed: fit(seed).feature_importances_),
    }


def one_vs_rest() -> Case:
    def predict(seed: int) -> np.ndarray:
        tree = DecisionTreeClassifier(max_depth=1, random_state=seed)
        return OneVsRestClassifier(tree).fit(training, classes).predict_proba(queries)

    return {
        "algorithm": "one-vs-rest",
        "options": {"params": {"estimator.maxDepth": 1}},
        "probabilities": without_ties(predict),
    }


def regression_tree(count: int, **params: Any) -> Case:
    def predict(seed: int) -> np.ndarray:
        model = DecisionTreeRegressor(**in_snake_case(params), random_state=seed)
        return model.fit(training, targets[:, :count]).predict(queries)

    return {"targetCount": count, "params": params, "values": without_ties(predict)}


def adaboost(**params: Any) -> Case:
    def fit(seed: int) -> AdaBoostClassifier:
        return AdaBoostClassifier(**in_snake_case(params), random_state=seed).fit(training, classes)

    return {
        "params": params,
        "weights": without_ties(lambda seed: fit(seed).estimator_weights_),
        "labels": fit(0).predict(queries).tolist(),
    }


results = {
    "training": training.T.tolist(),
    "classes": classes.tolist(),
    "queries": queries.T.tolist(),
    "classifiers": [
        cart(maxDepth=3, minSamplesLeaf=5),
        cart(criterion="entropy", maxDepth=2, minSamplesLeaf=8),
        cart(weighted=True, maxDepth=4, minSamplesLeaf=4),
        cart(weighted=True, criterion="entropy", maxDepth=4, minSamplesLeaf=4),
        cart(weighted=True, minSamplesLeaf=3, ccpAlpha=0.02),
        cart(minSamplesSplit=15, minImpurityDecrease=0.03),
        one_vs_rest(),
    ],
    "targets": targets.T.tolist(),
    "counts": counts.T.tolist(),
    "learners": learner_cases(),
    "regressionTrees": [
        regression_tree(1, minSamplesLeaf=4),
        regression_tree(2, minSamplesLeaf=3, ccpAlpha=0.04),
    ],
    "adaboost": [adaboost(nEstimators=25), adaboost(nEstimators=15, learningRate=0.5)],
    "clusterings": clustering_results(),
    "networkLearning": learning_results(),
    "evaluation": evaluation_results(),
}
Path(__file__).with_name("results.json").write_text(json.dumps(results) + "\n")
