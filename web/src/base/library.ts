import { load, type Goldpan } from "goldpan";

let loading: Promise<Goldpan> | undefined;

/** Every lab on a page shares one module and one set of workers. A failed start is tried again. */
export function library(): Promise<Goldpan> {
  loading ??= load().catch((thrown: unknown) => {
    loading = undefined;
    throw thrown;
  });
  return loading;
}
