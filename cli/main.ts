#!/usr/bin/env node
import { cpSync, existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import sirv from "sirv";

const USAGE = `goldpan [--port 8080] [--host 127.0.0.1]   serves the playground; --host 0.0.0.0 opens it to your network
goldpan export DIR                        writes the static site into DIR`;

const site = fileURLToPath(new URL("site", import.meta.url));

function serve(port: number, host: string): void {
  const server = createServer(sirv(site, { dev: true }));
  server.on("listening", () => {
    console.log(`Goldpan is at http://${host}:${(server.address() as AddressInfo).port}/`);
  });
  server.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    // If the port is taken, any free one will do.
    if (code === "EADDRINUSE") server.listen(0, host);
    else refuse(message);
  });
  server.listen(port, host);
}

function refuse(message: string): void {
  console.error(`${message}\n\n${USAGE}`);
  process.exitCode = 1;
}

function run(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, folder] = positionals;
  if (values.help) {
    console.log(USAGE);
  } else if (positionals.length === 0) {
    serve(Number(values.port ?? process.env.PORT ?? 8080), values.host ?? "127.0.0.1");
  } else if (command === "export" && positionals.length === 2) {
    checkIsFree(folder);
    cpSync(site, folder, { recursive: true });
    console.log(
      `Goldpan is in ${resolve(folder)}. Open index.html, or copy the folder to any web server.`,
    );
  } else {
    refuse(`Goldpan does not know “${positionals.join(" ")}”.`);
  }
}

/** An earlier export may be written over, but no one else's page. */
function checkIsFree(folder: string): void {
  if (existsSync(join(folder, "index.html")) && !existsSync(join(folder, "goldpan.js")))
    throw new Error(`${folder} has an index.html that is not Goldpan's. Name a new folder.`);
}

try {
  run();
} catch (thrown) {
  refuse(thrown instanceof Error ? thrown.message : String(thrown));
}
