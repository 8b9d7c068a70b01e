/** What every algorithm gives from one seed, to the last digit. It runs in Node and in browsers. */
export async function seededResults(gp) {
  const table = await gp.generate("moons", { size: 60, noise: 0.4, seed: 7 });
  const results = {};
  for (const { id, tasks } of gp.algorithms) {
    for (const task of tasks) {
      const options = { target: task === "regress" ? "y" : "class", seed: 7 };
      const fit = task === "regress" ? gp.fitRegressor : gp.fitClassifier;
      const { probabilities, values, labels } = await (task === "cluster"
        ? gp.cluster(id, table, options)
        : (await fit(id, table, options)).predict(table));
      results[`${task} ${id}`] = (probabilities ?? values ?? labels).join();
    }
  }
  const report = await gp.evaluate("random-forest", table, { target: "class", seed: 7 });
  return { ...results, evaluation: report.confusion.join() };
}
