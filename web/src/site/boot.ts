// Starts the page's script. Modules load neither from file:// nor in a sandbox, so the build turns each
// into a function in `goldpanParts`, and those that are wanted later come as classic scripts.

const { src } = document.currentScript as HTMLScriptElement;
const modules = new Map<string, { exports: unknown }>();

const site: GoldpanSite = {
  scriptUrl: src && new URL(`?v=${GOLDPAN_VERSION}`, src).href,
  files: GOLDPAN_FILES,
  run: (file) =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(`${file}?v=${GOLDPAN_VERSION}`, src).href;
      script.onload = script.onerror = (event) => {
        script.remove();
        if (typeof event !== "string" && event.type === "load") resolve();
        else reject(new Error(file));
      };
      document.head.append(script);
    }),
  async import(name) {
    if (!goldpanParts[name]) await site.run(`parts/${name.slice("./".length)}`);
    // A campus portal may answer with a page of its own.
    if (!goldpanParts[name]) throw new Error(name);
    return requirePart(name);
  },
};

function requirePart(name: string): unknown {
  const module = modules.get(name) ?? { exports: {} };
  if (!modules.has(name)) {
    modules.set(name, module);
    goldpanParts[name]?.(module, requirePart, site);
  }
  return module.exports;
}

/** The smallest module that has a vector instruction and catches an exception. */
const NEWEST_WEBASSEMBLY = [
  ...[0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0],
  ...[10, 13, 1, 11, 0, 6, 64, 65, 0, 253, 15, 26, 25, 11, 11],
];

function isNewEnough(): boolean {
  return (
    ["DecompressionStream", "structuredClone", "WebAssembly"].every((name) => name in window) &&
    "adoptedStyleSheets" in document &&
    WebAssembly.validate(Uint8Array.from(NEWEST_WEBASSEMBLY))
  );
}

function apologise(): void {
  for (const lab of Array.from(document.querySelectorAll("goldpan-lab"))) {
    lab.textContent =
      "Goldpan needs Chrome 100, Safari 16.4, Firefox 125 or newer, with WebAssembly. " +
      "Goldpan 需要 Chrome 100、Safari 16.4、Firefox 125 或更新的浏览器，并启用 WebAssembly。";
  }
}

if (isNewEnough()) {
  requirePart("./main.js");
} else {
  apologise();
  document.addEventListener("DOMContentLoaded", apologise);
}

export {};
