"""The peers' networks, measures and readers."""

import io
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyagrum
from given import Given, Work
from network_learning import learner_for, score_of
from scipy.io import arff
from sklearn import metrics


def inference(given: Given) -> Work:
    network = pyagrum.loadBN(given.case["path"])
    names = [node["name"] for node in given.case["nodes"]]

    def work() -> np.ndarray:
        engine = pyagrum.LazyPropagation(network)
        engine.setNumberOfThreads(1)
        engine.setEvidence(given.case["evidence"])
        engine.makeInference()
        return np.concatenate([engine.posterior(name).toarray() for name in names])

    return work


def learning(given: Given) -> Work:
    names = [head["name"] for head in given.case["heads"]]
    with tempfile.TemporaryDirectory() as folder:
        learner = learner_for(given.cells, names, Path(folder))
    learner.useScoreBIC()
    learner.setMaxIndegree(3)
    if given.case["search"] == "k2":
        learner.useK2(list(range(len(names))))
    else:
        learner.useGreedyHillClimbing()
    return lambda: [score_of(learner.learnDAG(), learner)]


def curves(given: Given) -> Work:
    x, y = given.rows()
    return lambda: [metrics.roc_auc_score(y, x), metrics.average_precision_score(y, x)]


def silhouette(given: Given) -> Work:
    x, y = given.rows()
    return lambda: [metrics.silhouette_score(x, y)]


READERS = {
    "csv": lambda data: pd.read_csv(io.BytesIO(data)),
    "data": lambda data: pd.read_csv(io.BytesIO(data), header=None, skipinitialspace=True),
    "arff": lambda data: pd.DataFrame(arff.loadarff(io.StringIO(data.decode()))[0]),
}


def reading(given: Given) -> Work:
    data, read = given.path.read_bytes(), READERS[given.case["format"]]

    def work() -> list[float]:
        table = read(data)
        return [len(table), table.tail(1).select_dtypes("number").to_numpy().sum()]

    return work


KINDS = {work.__name__: work for work in (inference, learning, curves, silhouette, reading)}
