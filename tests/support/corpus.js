import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Real files as people saved them, kept beside the checkout. Their tests skip without it. */
const folder = new URL("../../../shared/corpus/", import.meta.url);

export const hasCorpus = existsSync(folder);
export const needsCorpus = { skip: !hasCorpus && "../shared/corpus is not here" };

export const corpusPath = (path) => fileURLToPath(new URL(path, folder));
export const corpusFile = (path) => readFileSync(corpusPath(path));
export const corpusJson = (path) => JSON.parse(corpusFile(path));
