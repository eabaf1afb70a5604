// Gives each page of the API reference a way back to the book, in whose `api` folder it stands.
// Run as `reference BOOK_FOLDER`.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

const [book = ""] = process.argv.slice(2);
const START = /<section id="main-content"[^>]*>/;

for (const name of readdirSync(join(book, "api"), { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".html")) continue;
  const page = join(book, "api", name);
  const link = `<p><a href="${relative(dirname(page), book)}/index.html">← Back to the book</a></p>`;
  writeFileSync(page, readFileSync(page, "utf8").replace(START, `$&${link}`));
}
