import { type CallOptions, GoldpanError, limits } from "goldpan";

import { UnusableFile } from "../../state/saved-file.js";
import { fileTexts } from "../../texts/files.js";

export function checkBytes(size: number, most: number = limits.bytes): void {
  if (size > most)
    throw new GoldpanError({ code: "too-large", details: { limit: "bytes", size, most } });
}

/** Undefined unless it is on the web. It may be relative to the page. */
export function urlOf(address: string): URL | undefined {
  try {
    const url = new URL(address.trim(), document.baseURI);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The server learns nothing of the page that asks, and gets cookies only if it is the page's own. */
export async function download(
  address: string,
  { signal, onProgress }: CallOptions,
): Promise<Blob> {
  const url = urlOf(address);
  if (!url) throw new UnusableFile(fileTexts.notAnAddress);
  const unreachable = (): never => {
    throw new UnusableFile(fileTexts.unreachable(url.host));
  };
  const response = await fetch(url, { signal, referrerPolicy: "no-referrer" }).catch(unreachable);
  if (!response.ok) throw new UnusableFile(fileTexts.refused(url.host, response.status));

  const expected = Number(response.headers.get("Content-Length"));
  checkBytes(expected);
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > limits.bytes) stream.terminate();
      else stream.enqueue(chunk);
      if (size <= expected) onProgress?.(size / expected);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob().catch(unreachable);
  checkBytes(size);
  return file;
}
