// Gives each page of the API reference, in the book's `api` folder, a link back and its script.
// Run as `reference BOOK_FOLDER`.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const [book = ""] = process.argv.slice(2);
const START = /<section id="main-content"[^>]*>/;

for (const name of readdirSync(join(book, "api"), { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".html")) continue;
  const page = join(book, "api", name);
  const root = relative(dirname(page), book);
  const html = readFileSync(page, "utf8")
    .replace("</head>", `<script src="${root}/reference.js"></script>$&`)
    .replace(
      START,
      `$&<p><a id="back-to-book" href="${root}/index.html">← Back to the book</a></p>`,
    );
  writeFileSync(page, html);
}
