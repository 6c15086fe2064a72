// A plain static host, with the built folder below a path. Each one is an origin of its own.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./project";

const below = "/some/where/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Gives what is sent in place of a file, or null for an error. */
type Change = (name: string, content: Buffer) => Buffer | string | null;

const unchanged: Change = (_name, content) => content;

export class Site {
  address = "";
  change = unchanged;
  private readonly sent = new Map<string, Buffer | string>();
  private readonly server = createServer(({ url = "" }, response) => {
    const { pathname } = new URL(url, this.address);
    const name = pathname.slice(below.length) || "index.html";
    void readFile(`${this.folder}/${name}`)
      .then((content) => (pathname.startsWith(below) ? this.change(name, content) : null))
      .catch(() => null)
      .then((content) => {
        if (content === null) return response.writeHead(404).end();
        this.sent.set(name, content);
        const type = types[extname(name)] ?? "application/octet-stream";
        return response.writeHead(200, { "content-type": type }).end(content);
      });
  });

  constructor(private readonly folder = `${root}/build/web`) {}

  async Start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${below}`;
  }

  Stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** The size of the files sent so far, had they been gzipped, in thousands of bytes. */
  GzippedKb(): number {
    return [...this.sent.values()].reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  }
}
