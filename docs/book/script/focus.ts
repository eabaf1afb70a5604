import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the focus inside an element when a render removes what had it. Outside, arrows turn the page. */
export function useKeptFocus<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null);
  const hasFocus = (): boolean => root.current?.contains(document.activeElement) ?? false;
  const hadFocus = hasFocus();
  useLayoutEffect(() => {
    const heir = root.current?.querySelector<SVGElement>(".editable") ?? root.current;
    if (hadFocus && !hasFocus()) heir?.focus({ preventScroll: true });
  });
  return root;
}
