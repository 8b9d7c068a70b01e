import { rmSync } from "node:fs";

import { generateCatalog } from "./catalog.js";
import { buildWasm } from "./cmake.js";
import { ensurePackages } from "./packages.js";
import { inRoot } from "./paths.js";

/** Sets up whatever is missing, and builds everything under dist/. */
export async function buildProduct() {
  ensurePackages();
  buildWasm();
  await generateCatalog();
  rmSync(inRoot("dist"), { recursive: true, force: true });
  // These need the npm packages, which may have only just arrived.
  const { buildLibrary } = await import("./library.js");
  const { buildSite } = await import("./site.js");
  await buildSite(await buildLibrary());
}
