/** Emscripten's glue, which the build supplies under this name. */
declare module "goldpan-core" {
  export interface Core {
    call(operation: string, request: object, onProgress: (fraction: number) => void): unknown;
  }

  export default function createCore(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Core>;
}
