import { buildProduct } from "./lib/product.js";

await buildProduct();
await import(new URL("../dist/cli.js", import.meta.url).href);
