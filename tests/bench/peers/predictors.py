"""scikit-learn's classifiers and regressors, by Goldpan's ids."""

from functools import partial

import numpy as np
from given import Given, Work
from sklearn import dummy, ensemble, linear_model, multiclass, naive_bayes, neighbors, svm
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

# It has neither ID3 nor C4.5. Its tree by entropy is the nearest, and faster than Weka's.
BY_ENTROPY = partial(DecisionTreeClassifier, criterion="entropy")

CLASSIFIERS = {
    "id3": BY_ENTROPY,
    "c45": BY_ENTROPY,
    "cart": DecisionTreeClassifier,
    "knn": neighbors.KNeighborsClassifier,
    "radius-neighbors": partial(neighbors.RadiusNeighborsClassifier, outlier_label="most_frequent"),
    "naive-bayes": naive_bayes.GaussianNB,
    "multinomial-nb": naive_bayes.MultinomialNB,
    "bernoulli-nb": naive_bayes.BernoulliNB,
    "complement-nb": naive_bayes.ComplementNB,
    "svm": svm.SVC,
    "nu-svm": svm.NuSVC,
    "linear-svm": svm.LinearSVC,
    "majority": dummy.DummyClassifier,
    "logistic-regression": linear_model.LogisticRegression,
    "perceptron": partial(linear_model.Perceptron, shuffle=False, tol=None),
    "mlp": MLPClassifier,
    "bagging": ensemble.BaggingClassifier,
    "adaboost": ensemble.AdaBoostClassifier,
    "random-forest": ensemble.RandomForestClassifier,
    "extra-trees": ensemble.ExtraTreesClassifier,
    "one-vs-rest": partial(multiclass.OneVsRestClassifier, DecisionTreeClassifier()),
    "one-vs-one": partial(multiclass.OneVsOneClassifier, DecisionTreeClassifier()),
    "output-code": partial(multiclass.OutputCodeClassifier, DecisionTreeClassifier()),
}
REGRESSORS = {
    "cart": DecisionTreeRegressor,
    "knn": neighbors.KNeighborsRegressor,
    "radius-neighbors": neighbors.RadiusNeighborsRegressor,
    "svm": svm.SVR,
    "nu-svm": svm.NuSVR,
    "linear-svm": svm.LinearSVR,
    "linear-regression": linear_model.LinearRegression,
    "ridge": linear_model.Ridge,
    "mlp": MLPRegressor,
    "bagging": ensemble.BaggingRegressor,
    "adaboost": ensemble.AdaBoostRegressor,
    "random-forest": ensemble.RandomForestRegressor,
    "extra-trees": ensemble.ExtraTreesRegressor,
}


def fit_and_predict(given: Given, x: np.ndarray, y: np.ndarray, asked: np.ndarray) -> Work:
    kinds = CLASSIFIERS if given.case["task"] == "classify" else REGRESSORS
    make, mean = kinds[given.case["algorithm"]], y.mean()
    if make is neighbors.RadiusNeighborsRegressor:
        # It has no answer where no row is near. Goldpan's is the mean.
        return lambda: np.nan_to_num(given.estimator(make).fit(x, y).predict(asked), nan=mean)
    return lambda: given.estimator(make).fit(x, y).predict(asked)


def regions(given: Given) -> Work:
    view = given.case["view"]
    (left, right), (bottom, top) = view["x"], view["y"]
    across = left + (np.arange(view["width"]) + 0.5) * (right - left) / view["width"]
    down = top + (np.arange(view["height"]) + 0.5) * (bottom - top) / view["height"]
    pixels = np.column_stack([grid.ravel() for grid in np.meshgrid(across, down)])
    return fit_and_predict(given, *given.rows(), pixels)


def prediction(given: Given) -> Work:
    (x, y), count = given.rows(), given.case["trainingRows"]
    return fit_and_predict(given, x[:count], y[:count], x[count:])


def comparison(given: Given) -> Work:
    x, y = given.rows()
    split = PredefinedSplit(np.arange(len(y)) % 10)

    def accuracy(algorithm: str) -> float:
        model = given.estimator(CLASSIFIERS[algorithm])
        if algorithm in ("knn", "svm"):
            model = make_pipeline(StandardScaler(), model)
        return cross_val_score(model, x, y, cv=split).mean()

    return lambda: [accuracy(algorithm) for algorithm in given.case["algorithms"]]


KINDS = {work.__name__: work for work in (regions, prediction, comparison)}
