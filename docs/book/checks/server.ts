// Serves the book, because a page from disk never enters the back/forward cache.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { after } from "node:test";
import { pageOf, ROOT } from "./site";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

const server = createServer((request, response) => {
  const path = join(ROOT, new URL(request.url ?? "", "http://book").pathname);
  response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
  readFile(path).then(
    (bytes) => response.end(bytes),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());

export function servedPageOf(figure: string): string {
  const { port } = server.address() as AddressInfo;
  return `http://127.0.0.1:${port}/${basename(pageOf(figure))}`;
}
