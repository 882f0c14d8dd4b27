import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const FOLDER = "/games/sudoku/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

const compressed = new Map();

/**
 * A static host as docs/web.md asks for: it compresses, sends the policy with every file, and answers "not modified".
 * It also counts what it sends, can be cut off, and can put out a new release.
 */
export async function startHost() {
  const files = new Map(
    readdirSync(DIST, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(DIST, path).replaceAll("\\", "/"), readFileSync(path)]),
  );
  const policy = /Content-Security-Policy" content="(.*?)"/.exec(files.get("index.html"))[1];
  const host = { url: "", isReachable: true, release: 1, sent: [], publish, close };

  const server = createServer((request, response) => {
    if (!host.isReachable) return request.socket.destroy();
    const name = request.url.replace(FOLDER, "").replace(/\?.*/, "") || "index.html";
    const etag = `"${host.release}"`;
    if (!files.has(name)) return response.writeHead(404).end();
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    if (!compressed.has(etag + name)) compressed.set(etag + name, gzipSync(files.get(name)));
    const body = compressed.get(etag + name);
    host.sent.push({ name, bytes: body.length });
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
      "Content-Encoding": "gzip",
      "Content-Security-Policy": policy,
      "Cache-Control": "no-cache",
      ETag: etag,
    });
    response.end(body);
  });

  /** As in a real release, the scripts and modules get new names and the old ones are gone. */
  function publish() {
    host.release++;
    const renamed = (text) =>
      text.replace(/\b(index|worker|lite_bg|ninefold_bg)-[\w-]{8}\./g, "$1-release2.");
    for (const [name, content] of [...files]) {
      files.delete(name);
      files.set(renamed(name), /\.(js|html)$/.test(name) ? renamed(String(content)) : content);
    }
    files.set("sw.js", files.get("sw.js").replace(/("revision":")\w+/g, "$1release2"));
  }

  function close() {
    server.close();
    server.closeAllConnections();
  }

  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return host;
}
