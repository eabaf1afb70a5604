// mdBook's menu of themes stays open after a choice. When it does close, it gives the focus to its
// button, which would scroll the page to the top from under the reader's finger.

export function mendThemeMenu(): void {
  const button = document.getElementById("mdbook-theme-toggle");
  if (!button) return;
  const focus = button.focus.bind(button);
  button.focus = () => focus({ preventScroll: true });
  document.getElementById("mdbook-theme-list")?.addEventListener("click", () => button.click());
}
