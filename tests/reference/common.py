"""The seeded tables that every reference result is on."""

import re
from typing import Any

import numpy as np
from sklearn.preprocessing import MinMaxScaler, StandardScaler

Case = dict[str, Any]

random = np.random.default_rng(2027)
labels = random.integers(0, 3, 90)
# Rounded to what single precision holds, as scikit-learn's trees use it.
rows = (random.normal(size=(90, 3)) + np.eye(3)[labels]) * [1, 10, 0.1]
rows = (np.round(rows * 4096) / 4096).astype(np.float64)
training, queries, classes = rows[:70], rows[70:], labels[:70]
weights = np.round(random.uniform(0.5, 3, 70), 2)
targets = np.round(training[:, :2] * [1, 0.1] + random.normal(size=(70, 2)), 3)
counts = random.poisson(random.uniform(0.2, 3, (3, 8))[labels]).astype(np.float64)

SCALERS = {"none": None, "standard": StandardScaler, "min-max": MinMaxScaler}


def flat(values: np.ndarray) -> list[float]:
    return [float(f"{value:.12g}") for value in values.ravel()]


def in_snake_case(params: Case) -> Case:
    return {re.sub("(?<=.)([A-Z])", lambda m: f"_{m[1].lower()}", k): v for k, v in params.items()}
