// The large files, each fetched once, when it is first needed.

import applicationAddress from "@modules/application.wasm?url";
import enginesAddress from "@modules/engines.wasm?url";
import bookAddress from "@project/data/connect4-book.bin?url";

async function Fetch(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  return response.arrayBuffer();
}

/** Keeps a success, so that a failure can be tried again. */
function Once<Value>(get: () => Promise<Value>): () => Promise<Value> {
  let kept: Promise<Value> | undefined;
  return () =>
    (kept ??= get().catch((error: unknown) => {
      kept = undefined;
      throw error;
    }));
}

// Compiling as it streams would need a header that not every host sends.
export const assets = {
  application: Once(async () => WebAssembly.compile(await Fetch(applicationAddress))),
  engines: Once(async () => WebAssembly.compile(await Fetch(enginesAddress))),
  book: Once(async () => new Uint8Array(await Fetch(bookAddress))),
};
