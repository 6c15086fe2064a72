// The large files, each fetched when it is first needed.

import applicationAddress from "@modules/application.wasm?packed";
import enginesAddress from "@modules/engines.wasm?url";
import bookAddress from "@project/data/connect4-book.bin?url";
import { XzReadableStream } from "xz-decompress";

const catalogueAddresses = import.meta.glob<string>("@project/po/*.po", {
  query: "?packed",
  import: "default",
  eager: true,
});

async function Fetch(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  const packed = address.endsWith(".xz");
  return (packed ? new Response(new XzReadableStream(response.body)) : response).arrayBuffer();
}

async function FetchCatalogue(code: string): Promise<Uint8Array> {
  const found = Object.entries(catalogueAddresses).find(([file]) => file.endsWith(`/${code}.po`));
  return found ? new Uint8Array(await Fetch(found[1])) : new Uint8Array();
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
  /** English has none. */
  catalogue: FetchCatalogue,
};
