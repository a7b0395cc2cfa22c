// A static host on this machine, which serves the built page from a folder of its own.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export interface Host {
  url: string;
  /** Changes to files as they are served, by name, as a new release would make. */
  edits: Map<string, (text: string) => string>;
  close(): Promise<void>;
}

export async function startHost(): Promise<Host> {
  const edits: Host["edits"] = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const file = pathname.startsWith(FOLDER) ? await readFile(`dist/${name}`).catch(() => null) : null;
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "", "cache-control": "no-store" });
    response.end(edits.get(name)?.(String(file)) ?? file);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`, edits, close };
}
