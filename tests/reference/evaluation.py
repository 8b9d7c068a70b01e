"""scikit-learn's and SciPy's scores, on inputs with many ties."""

import numpy as np
from common import Case, classes, flat, targets, training
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier


def curve_case(random: np.random.Generator) -> Case:
    is_positive = np.append(random.random(30) < 0.3, [True, False])
    scores = random.integers(-3, random.integers(1, 12), 32) + is_positive
    alarms, hits, _ = metrics.roc_curve(is_positive, scores, drop_intermediate=False)
    return {
        "scores": scores.tolist(),
        "isPositive": is_positive.tolist(),
        "rates": flat(np.array([alarms, hits])),
        "auc": metrics.roc_auc_score(is_positive, scores),
        "averagePrecision": metrics.average_precision_score(is_positive, scores),
    }


def rates(actual: np.ndarray, predicted: np.ndarray, average: str | None) -> list[float | None]:
    """Precision, recall and F3, where an undefined one is left out of a mean."""
    found = metrics.precision_recall_fscore_support(
        actual, predicted, beta=3, average=average, zero_division=np.nan
    )
    return [None if np.isnan(rate) else rate for rate in np.ravel(found[:3])]


def confusion_case(random: np.random.Generator) -> Case:
    count = random.integers(2, 6)
    actual = np.append(random.integers(0, count, 25), range(count))
    predicted = random.integers(0, count - random.integers(0, 2), len(actual))
    interval = stats.binomtest(np.sum(actual == predicted), len(actual)).proportion_ci(0.95, "wilson")
    return {
        "confusion": metrics.confusion_matrix(actual, predicted).tolist(),
        "kappa": metrics.cohen_kappa_score(actual, predicted),
        "interval": list(interval),
        "perClass": rates(actual, predicted, None),
        "macro": rates(actual, predicted, "macro"),
        "micro": rates(actual, predicted, "micro"),
    }


def cross_validation(count: int) -> Case:
    folds = np.arange(len(classes)) % count
    split = PredefinedSplit(folds)
    neighbors = make_pipeline(StandardScaler(), KNeighborsClassifier(5))
    shares = cross_val_predict(neighbors, training, classes, cv=split, method="predict_proba")
    stump = cross_val_predict(DecisionTreeClassifier(max_depth=1), training, classes, cv=split)
    gaps = (stump != classes).astype(float) - (shares.argmax(1) != classes)
    differences = np.array([gaps[folds == fold].mean() for fold in range(count)])
    t = differences.mean() / np.sqrt((1 / count + 1 / (count - 1)) * differences.var(ddof=1))
    values = cross_val_predict(LinearRegression(), training, targets, cv=split)
    return {
        "folds": folds.tolist(),
        "confusion": metrics.confusion_matrix(classes, shares.argmax(1)).tolist(),
        "auc": metrics.roc_auc_score(classes, shares, multi_class="ovr"),
        "test": [t, 2 * stats.t.sf(abs(t), count - 1)],
        "errors": [
            np.sqrt(metrics.mean_squared_error(targets, values)),
            metrics.mean_absolute_error(targets, values),
            metrics.r2_score(targets, values),
        ],
    }


def evaluation_results() -> Case:
    random = np.random.default_rng(7)
    return {
        "curves": [curve_case(random) for _ in range(8)],
        "confusions": [confusion_case(random) for _ in range(8)],
        "crossValidations": [cross_validation(count) for count in (2, 3, 5, 10)],
    }
