// Each algorithm that scikit-learn has, as a call to it. A maker gives undefined for a variant that it lacks.
import type { AlgorithmId } from "goldpan";

import { type Argument, call, Code, dictionary, pipeline } from "./code.js";
import { scriptTexts as texts } from "./texts.js";
import type { Translation } from "./translation.js";

type Maker = (own: Translation) => Code | undefined;
type Keywords = Record<string, Argument | undefined>;

const TREE_LIMITS = [
  "criterion",
  "maxDepth",
  "minSamplesLeaf",
  "minSamplesSplit",
  "minImpurityDecrease",
];

function byTask(own: Translation, stem: string): string {
  return stem + (own.isRegression ? "Regressor" : "Classifier");
}

function seeded(own: Translation): Keywords {
  return { random_state: own.facts.seed % 2 ** 32 };
}

/** With a seed, and a remark that the draws are others. */
function drawn(own: Translation): Keywords {
  own.remark(texts.draws);
  return seeded(own);
}

function weighed(own: Translation): Keywords {
  const [given, { classes, classWeight }] = [own.take("classWeight") ?? undefined, own.facts];
  if (given === undefined || typeof given === "string")
    return { class_weight: given ?? classWeight };
  const factors = [given].flat() as number[];
  return {
    class_weight: dictionary(classes.map((name, label) => [name, factors.at(label) ?? factors[0]])),
  };
}

function ofTree(own: Translation): Keywords {
  own.pass("missing");
  if (own.facts.kinds.hasCategories) own.remark(texts.treeCategories);
  return { ...own.alike(...TREE_LIMITS), ...weighed(own) };
}

/** scikit-learn tells a share from a count by its type. */
function share(
  value: Argument | undefined,
  isShare: (number: number) => boolean,
): Argument | undefined {
  if (typeof value !== "number") return value;
  return isShare(value)
    ? new Code(Number.isInteger(value) ? value.toFixed(1) : String(value))
    : Math.round(value);
}

function ofBag(own: Translation): Keywords {
  if (own.take("voting") === "hard") own.remark(texts.votes);
  own.pass("permutationImportance");
  return {
    ...own.alike("nEstimators", "bootstrap"),
    max_features: share(own.take("maxFeatures"), (number) => number < 1),
    max_samples: own.take("bootstrap")
      ? share(own.take("maxSamples"), (number) => number <= 1)
      : undefined,
    ...drawn(own),
  };
}

function forest(stem: string): Maker {
  return (own) =>
    own.take("variant") === "forest-rc"
      ? undefined
      : call(byTask(own, `ensemble.${stem}`), [], { ...ofBag(own), ...ofTree(own) });
}

function ofMetric(own: Translation): Keywords | undefined {
  const [metric, p] = [own.take("metric"), own.take("p")];
  if (metric === "mixed" || (metric === "hamming" && own.facts.kinds.hasCategories))
    return undefined;
  return metric === "minkowski" && p === 2 ? {} : { metric, p };
}

function neighbors(stem: string, keywordsOf: (own: Translation) => Keywords): Maker {
  return (own) => {
    const metric = ofMetric(own);
    own.pass("search", "leafSize");
    own.remark(texts.ties);
    return (
      metric &&
      call(byTask(own, `neighbors.${stem}`), [], {
        ...keywordsOf(own),
        ...own.alike("weights"),
        ...metric,
      })
    );
  };
}

function ofCost(own: Translation): Keywords {
  return {
    C: own.take("margin") === "hard" ? 1e9 : own.resolve("C", new Code("y.std(ddof=0)")),
    epsilon: own.resolve("epsilon", new Code("y.std(ddof=0) / 10")),
    ...weighed(own),
  };
}

function machine(prefix: string): Maker {
  return (own) => {
    const keywords = {
      ...own.alike("kernel", "nu", "gamma", "degree", "coef0", "tol", "shrinking"),
      ...("gamma" in own.facts.found && { gamma: own.facts.found.gamma }),
      ...ofCost(own),
      max_iter: own.resolve("maxIter"),
    };
    const code = call(`svm.${prefix}${own.isRegression ? "SVR" : "SVC"}`, [], keywords);
    return own.take("multiclass") === "one-vs-rest"
      ? call("multiclass.OneVsRestClassifier", [code])
      : code;
  };
}

function polynomial(own: Translation, model: Code): Code {
  const degree = Number(own.take("degree"));
  return degree > 1
    ? pipeline([call("preprocessing.PolynomialFeatures", [degree], { include_bias: false }), model])
    : model;
}

function counting(name: string): Maker {
  return (own) => {
    const binarize = own.resolve("binarize", 0);
    return call(`naive_bayes.${name}`, [], { ...own.alike("alpha", "fitPrior"), binarize });
  };
}

function wrapping(make: (base: Code, own: Translation) => Code): Maker {
  return (own) => {
    const inner = own.baseLearner();
    const base = estimatorFor(inner);
    for (const remark of inner.finish()) own.remark(remark);
    return base && make(base, own);
  };
}

function ofCenters(own: Translation): Keywords {
  const init = own.take("init");
  if (Array.isArray(init) && !own.facts.kinds.hasCategories) {
    own.pass("nClusters", "nInit");
    const centers = new Code(
      `prepare.transform(pd.DataFrame(${JSON.stringify(init)}, columns=NUMERIC))`,
    );
    return { n_clusters: init.length, init: centers, n_init: 1 };
  }
  return {
    ...own.alike("nClusters", "nInit"),
    init: init === "k-means++" ? init : "random",
    ...drawn(own),
  };
}

const MAKERS: Partial<Record<AlgorithmId, Maker>> = {
  majority: () => call("dummy.DummyClassifier"),
  cart: (own) => {
    const pruning = own.setup.params.pruning ?? "cost-complexity";
    if (pruning === "cost-complexity" || pruning === "none") own.pass("pruning");
    own.remark(texts.ties);
    return call(byTask(own, "tree.DecisionTree"), [], {
      ...ofTree(own),
      ...own.alike("ccpAlpha"),
      ...seeded(own),
    });
  },
  knn: neighbors("KNeighbors", (own) => own.alike("nNeighbors")),
  "radius-neighbors": neighbors("RadiusNeighbors", (own) => ({
    radius: reaching(own.resolve("radius")),
    outlier_label: own.isRegression ? undefined : "most_frequent",
  })),
  "naive-bayes": (own) => {
    const { hasNumbers, hasCategories } = own.facts.kinds;
    const smoothing = own.take("smoothing");
    if (!hasNumbers && smoothing !== "m-estimate")
      return call("naive_bayes.CategoricalNB", [], {
        alpha: own.take("alpha") ?? 1e-10,
        min_categories: new Code("LEVEL_COUNTS"),
      });
    if (hasCategories || own.take("numbers") === "binned") return undefined;
    if (own.take("variance") === "sample") own.remark(texts.variance);
    return call("naive_bayes.GaussianNB");
  },
  "multinomial-nb": counting("MultinomialNB"),
  "bernoulli-nb": counting("BernoulliNB"),
  "complement-nb": counting("ComplementNB"),
  svm: machine(""),
  "nu-svm": machine("Nu"),
  "linear-svm": (own) => {
    own.remark(texts.bias);
    own.pass("tol", "maxIter");
    const keywords = {
      ...ofCost(own),
      ...own.alike("loss"),
      intercept_scaling: 10,
      max_iter: 1_000_000,
      ...seeded(own),
    };
    return call(`svm.Linear${own.isRegression ? "SVR" : "SVC"}`, [], keywords);
  },
  perceptron: (own) =>
    call("linear_model.Perceptron", [], {
      ...own.alike("eta0", "maxIter", "shuffle"),
      tol: null,
      ...weighed(own),
      ...(own.take("shuffle") === true && drawn(own)),
    }),
  "logistic-regression": (own) =>
    call("linear_model.LogisticRegression", [], {
      ...own.alike("C", "maxIter", "tol"),
      ...weighed(own),
    }),
  "linear-regression": (own) => polynomial(own, call("linear_model.LinearRegression")),
  ridge: (own) => {
    const alphas = own.take("alphas");
    return polynomial(
      own,
      alphas
        ? call("linear_model.RidgeCV", [], { alphas: [alphas].flat() })
        : call("linear_model.Ridge", [], own.alike("alpha")),
    );
  },
  mlp: (own) => {
    const held = Number(own.take("validationFraction"));
    const network = call(byTask(own, "neural_network.MLP"), [], {
      ...own.alike(
        "hiddenLayerSizes",
        "activation",
        "solver",
        "learningRateInit",
        "momentum",
        "alpha",
        "batchSize",
        "maxIter",
        "shuffle",
        "tol",
      ),
      ...(own.take("solver") === "sgd" && { nesterovs_momentum: false }),
      ...(held > 0 && { early_stopping: true, validation_fraction: held }),
      ...drawn(own),
    });
    return own.isRegression
      ? call("compose.TransformedTargetRegressor", [network], {
          transformer: call("preprocessing.StandardScaler"),
        })
      : network;
  },
  bagging: wrapping((base, own) => {
    const bag = ofBag(own);
    const isShare = bag.max_features !== null && typeof bag.max_features !== "string";
    if (typeof bag.max_features === "string") own.remark(texts.lost(["maxFeatures"]));
    return call(byTask(own, "ensemble.Bagging"), [base], {
      ...bag,
      max_features: isShare ? bag.max_features : undefined,
      ...own.alike("bootstrapFeatures"),
    });
  }),
  adaboost: wrapping((base, own) =>
    call(byTask(own, "ensemble.AdaBoost"), [base], {
      ...own.alike("nEstimators", "learningRate", "loss"),
      ...(own.isRegression ? drawn : seeded)(own),
    }),
  ),
  "random-forest": forest("RandomForest"),
  "extra-trees": forest("ExtraTrees"),
  "one-vs-rest": wrapping((base) => call("multiclass.OneVsRestClassifier", [base])),
  "one-vs-one": wrapping((base) => call("multiclass.OneVsOneClassifier", [base])),
  "output-code": wrapping((base, own) =>
    call("multiclass.OutputCodeClassifier", [base], {
      code_size: own.resolve("codeSize", 10),
      ...drawn(own),
    }),
  ),

  "k-means": (own) =>
    call("cluster.KMeans", [], { ...ofCenters(own), ...own.alike("maxIter", "tol") }),
  "mini-batch-k-means": (own) =>
    call("cluster.MiniBatchKMeans", [], {
      ...ofCenters(own),
      batch_size: own.resolve("batchSize"),
      ...own.alike("maxIter", "maxNoImprovement"),
      ...drawn(own),
    }),
  agnes: (own) => {
    const [metric, linkage, height] = [
      ofMetric(own),
      own.take("linkage"),
      own.take("distanceThreshold"),
    ];
    const isPlain = metric && metric.metric === undefined;
    if (
      !metric ||
      metric.p !== undefined ||
      linkage === "centroid" ||
      (linkage === "ward" && !isPlain && metric.metric !== "euclidean")
    )
      return undefined;
    const cut = typeof height === "number" ? { n_clusters: null, distance_threshold: height } : {};
    own.remark(texts.ties);
    return call("cluster.AgglomerativeClustering", [], {
      ...own.alike("nClusters"),
      ...cut,
      linkage,
      ...metric,
    });
  },
  dbscan: (own) => {
    const metric = ofMetric(own);
    return (
      metric &&
      call("cluster.DBSCAN", [], {
        eps: reaching(own.resolve("eps")),
        ...own.alike("minSamples"),
        ...metric,
      })
    );
  },
  "mean-shift": (own) =>
    call("cluster.MeanShift", [], { bandwidth: own.resolve("bandwidth"), ...own.alike("maxIter") }),
  optics: (own) => {
    const metric = ofMetric(own);
    const limits = {
      eps: reaching(own.resolve("eps")),
      min_cluster_size: own.resolve("minClusterSize"),
      max_eps: own.take("maxEps") ?? undefined,
    };
    return (
      metric &&
      call("cluster.OPTICS", [], {
        ...own.alike("minSamples", "clusterMethod", "xi"),
        ...limits,
        ...metric,
      })
    );
  },
  "gaussian-mixture": (own) =>
    call("mixture.GaussianMixture", [], {
      ...own.alike("nComponents", "covarianceType", "maxIter", "tol"),
      ...drawn(own),
    }),
};

/** A row at exactly the radius is within it here, whichever way its distance was rounded. */
function reaching(radius: Argument | undefined): Argument | undefined {
  return typeof radius === "number" ? Number((radius * (1 + 1e-9)).toPrecision(12)) : radius;
}

export function estimatorFor(own: Translation): Code | undefined {
  return MAKERS[own.setup.algorithm]?.(own);
}
