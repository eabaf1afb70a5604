// A still figure, laid out so that its labels can be read on a phone.

import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

/** A picture shrinks to no less than this share of its width. Then it scrolls. */
const LEAST_SCALE = 0.85;
/** Round each panel of a `draw::Picture`. */
const MARGIN = 20;

interface Panel {
  path: string;
  width: number;
}

/** Panels that stand side by side get a file each, so that they can wrap. */
function cutIntoPanels(folder: string, path: string): Panel[] {
  const svg = readFileSync(posix.join(folder, path), "utf8");
  const [size = "", whole = "", height = ""] =
    svg.match(/width="(\d+)" height="(\d+)" viewBox="[^"]*"/) ?? [];
  const lefts = [...svg.matchAll(/^<g transform="translate\((\d+) \d+\)">$/gm)].map(([, left]) =>
    Number(left),
  );
  if (lefts.length < 2) return [{ path, width: Number(whole) }];
  return lefts.map((left, index) => {
    const width = (lefts[index + 1] ?? Number(whole)) - left;
    const view = `width="${width}" height="${height}" viewBox="${left - MARGIN / 2} 0 ${width} ${height}"`;
    const part = path.replace(".svg", `-${index}.svg`);
    writeFileSync(posix.join(folder, part), svg.replace(size, view));
    return { path: part, width };
  });
}

/** For the picture at `path` in the book's `folder`. The script finds a figure by its `name`. */
export function figure(name: string, caption: string, folder: string, path: string): string {
  const panels = cutIntoPanels(folder, path);
  const least = ({ width }: Panel): number => Math.round(width * LEAST_SCALE);
  const widest = Math.max(...panels.map(least));
  const images = panels.flatMap((panel, index) => [
    `<div style="--least: ${least(panel)}px">`,
    `![${index === 0 ? caption : ""}](${panel.path})`,
    "</div>",
  ]);
  const sign = `<div class="wider" style="--least: ${widest}px"></div>`;
  return [
    `<figure data-name="${name}">${sign}<div class="still">`,
    ...images,
    '</div><figcaption aria-hidden="true">',
    caption,
    "</figcaption></figure>",
  ].join("\n\n");
}
