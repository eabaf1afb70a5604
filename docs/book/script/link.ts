// A scene in an address: `#FIGURE=` and its JSON in URL-safe base 64.
// Readers keep links, so this format, the figures' names and their scenes' fields are for good.

import { Refusal } from "./widget";

const MAX_LENGTH = 16_000;

/** A name and a code. A mail program may escape the `=`, and a code always begins with `eyJ`. */
const LINK = /^#(.*?)(?:=|%3D|(?=eyJ))(.*)/;

export function linkTo(figure: string, scene: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(scene));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (code.length > MAX_LENGTH) throw new Refusal("this input is too large for one");
  return `${location.href.split(/[?#]/)[0]}#${figure}=${code}`;
}

export function hasLink(): boolean {
  return LINK.test(location.hash);
}

/** A link that names no figure of the page is for any of them, so that the reader is told. */
export function hasLinkFor(figure: string): boolean {
  const name = location.hash.match(LINK)?.[1];
  if (name === undefined) return location.hash === `#${figure}` && !document.getElementById(figure);
  return name === figure || !document.querySelector(`.alive[data-name="${CSS.escape(name)}"]`);
}

/** The JSON in the page's address. */
export function linkedScene(figure: string): string {
  const [, name = figure, code = ""] = location.hash.match(LINK) ?? [];
  if (name !== figure) throw new Refusal("the link is damaged, or is for a figure of another page");
  if (code.length > MAX_LENGTH) throw new Refusal("the link is too long");
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  } catch {
    throw new Refusal("the link is damaged");
  }
}

export function dropLink(): void {
  history.replaceState(history.state, "", location.pathname + location.search);
}
