// Copies the pages of `docs` to where mdBook reads them, with their links and figures made fit
// for the book. Run from the root of the checkout, as `stage RUSTDOC_FOLDER OUTPUT_FOLDER`.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { addressOf } from "./api";
import { nameInBook, PLAYGROUND, summary } from "./contents";
import { figure } from "./figure";
import { DEFINITION, definitions } from "./markdown";

const [rustdoc = "", output = ""] = process.argv.slice(2);

const read = (path: string): string => readFileSync(posix.join("docs", path), "utf8");

function pagesIn(folder: string): string[] {
  const names = readdirSync(posix.join("docs", folder)).filter((name) => name.endsWith(".md"));
  return names.sort().map((name) => posix.join(folder, name));
}

const paths = [...pagesIn("tutorial"), PLAYGROUND, ...pagesIn(".")];

/** The link says which page it is on, so that the API reference can lead back there. */
function inReference(page: string, address: string): string {
  const from = posix.basename(nameInBook(page), ".md");
  return `api/${address.replace(".html", `.html?from=${from}`)}`;
}

/** What is not in the book is in the API reference. A link's title may name an `item` of it. */
function retarget(page: string, target: string, item: string | undefined): string {
  if (target.includes("://") || target.startsWith("#")) return target;
  const [path = "", anchor = ""] = posix.join(posix.dirname(page), target).split(/(?=#)/);
  const source = path.match(/^\.\.\/src\/(.+)/)?.[1];
  const example = path.match(/^examples\/(\w+)\.rs$/)?.[1];
  if (item?.startsWith("crate")) return inReference(page, addressOf(item, rustdoc));
  if (source) return inReference(page, `src/gridorbit/${source}.html`);
  if (example) return inReference(page, addressOf(`crate::manual::gallery::${example}`, rustdoc));
  if (paths.includes(path)) return nameInBook(path) + anchor;
  if (path.startsWith("figures/")) return path;
  throw new Error(`docs/${page}: the book has no page for ${target}`);
}

function convert(page: string, text: string): string {
  const targets = definitions(text);
  return text
    .replace(/^!\[([^\]]+)\]\[([^\]]+)\]$/gm, (_, caption: string, label: string) => {
      const path = retarget(page, targets.get(label.toLowerCase()) ?? "", undefined);
      const name = page === PLAYGROUND ? "playground" : posix.basename(path, ".svg");
      return figure(name, caption, output, path);
    })
    .replace(
      DEFINITION,
      (_, label: string, target: string, item?: string) =>
        `[${label}]: ${retarget(page, target, item)}`,
    );
}

function write(name: string, text: string): void {
  // Two pages of one name must not overwrite each other.
  writeFileSync(posix.join(output, name), text, { flag: "wx" });
}

const pages = new Map(paths.map((path) => [path, read(path)]));
cpSync("docs/figures", posix.join(output, "figures"), {
  recursive: true,
  filter: (path) => !path.endsWith(".txt"),
});
for (const [path, text] of pages) write(nameInBook(path), convert(path, text));
write("SUMMARY.md", summary(pages));
