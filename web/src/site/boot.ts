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

requirePart("./main.js");

export {};
