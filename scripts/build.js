import { buildProduct } from "./lib/product.js";

await buildProduct();
