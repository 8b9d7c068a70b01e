// Each takes what peers.py does, with `x` as a list of rows, and gives the work to be timed.
import { createRequire } from "node:module";

import bayes from "bayesjs";
import { DecisionTreeClassifier } from "ml-cart";
import { agnes } from "ml-hclust";
import { kmeans } from "ml-kmeans";
import KNN from "ml-knn";

const fitAndPredict =
  (fit) =>
  ({ trainingRows, params }, x, y) =>
  () =>
    fit(x.slice(0, trainingRows), y.slice(0, trainingRows), params).predict(x.slice(trainingRows));

function trained(model, x, y) {
  model.train(x, y);
  return model;
}

function supportVectorMachine(x, y, { gamma }) {
  // Its WebAssembly build does not start in Node 20.
  const SVM = createRequire(import.meta.url)("libsvm-js/asm");
  return trained(new SVM({ gamma, quiet: true }), x, y);
}

function heightsOf({ height, children }) {
  return children.length === 0 ? [] : [height, ...children.flatMap(heightsOf)];
}

function networkOf(nodes) {
  const statesOf = Object.fromEntries(nodes.map(({ name, states }) => [name, states]));
  const entries = nodes.map(({ name, states, parents, table }) => {
    const conditions = parents.reduce(
      (sofar, parent) =>
        sofar.flatMap((when) => statesOf[parent].map((state) => ({ ...when, [parent]: state }))),
      [{}],
    );
    const rows = conditions.map((when, row) => ({
      when,
      then: Object.fromEntries(states.map((state, i) => [state, table[row * states.length + i]])),
    }));
    return [name, { id: name, states, parents, cpt: parents.length > 0 ? rows : rows[0].then }];
  });
  return Object.fromEntries(entries);
}

export const browserPeers = {
  "ml-knn": fitAndPredict((x, y, { nNeighbors }) => new KNN(x, y, { k: nNeighbors })),
  "ml-cart": fitAndPredict((x, y) =>
    trained(new DecisionTreeClassifier({ minNumSamples: 1, gainThreshold: 0 }), x, y),
  ),
  "libsvm-js": fitAndPredict(supportVectorMachine),
  "ml-kmeans":
    ({ params: { init } }, x) =>
    () =>
      kmeans(x, init.length, { initialization: init, maxIterations: 300, tolerance: 0 }).clusters,
  "ml-hclust":
    ({ params }, x) =>
    () =>
      heightsOf(agnes(x, { method: params.linkage })).sort((a, b) => a - b),
  bayesjs:
    ({ nodes, evidence }) =>
    () => {
      const marginals = bayes.inferAll(networkOf(nodes), evidence, { force: true });
      return nodes.flatMap(({ name, states }) => states.map((state) => marginals[name][state]));
    },
};
