// Runs on each page of the API reference, and makes it a part of the book.

import { tabStore } from "./store";

const FROM = "gridorbit page";
const THEME = "mdbook-theme";

/** rustdoc's theme for each of the book's. Without one, both follow the system. */
const THEMES = new Map([
  ["light", "light"],
  ["rust", "light"],
  ["navy", "dark"],
  ["coal", "dark"],
  ["ayu", "ayu"],
]);

function leadBack(): void {
  // Only the book's own links say where they are from, so the tab remembers it for the next pages.
  const from = new URLSearchParams(location.search).get("from");
  if (from && /^[\w-]+$/.test(from)) tabStore.set(FROM, from);
  const link = document.querySelector<HTMLAnchorElement>("#back-to-book");
  if (link) link.href = new URL(`${tabStore.get(FROM) ?? "index"}.html`, link.href).href;
}

function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = THEMES.get(localStorage.getItem(THEME) ?? "") ?? system;
}

/** Otherwise a choice in rustdoc's settings would last only until the next page. */
function shareTheme({ target }: Event): void {
  if (!(target instanceof HTMLInputElement) || target.name !== "theme") return;
  const theme = [...THEMES].find(([, ours]) => ours === target.value)?.[0];
  if (theme) localStorage.setItem(THEME, theme);
  else localStorage.removeItem(THEME);
}

addEventListener("DOMContentLoaded", leadBack);
addEventListener("change", shareTheme);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  leadBack();
  // After rustdoc's own timer, which sets its theme again.
  setTimeout(followTheme);
});
followTheme();
