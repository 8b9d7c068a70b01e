import { createServer } from "node:http";

import { siteFolder } from "./lib/paths.js";
import { buildProduct } from "./lib/product.js";

const HOST = "127.0.0.1";

await buildProduct();
const { default: sirv } = await import("sirv");
const server = createServer(sirv(siteFolder, { dev: true }));

server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nGoldpan is at http://${HOST}:${port}/`);
});
// If the usual port is taken, any free one will do.
server.once("error", () => server.listen(0, HOST));
server.listen(Number(process.env.PORT ?? 8080), HOST);
