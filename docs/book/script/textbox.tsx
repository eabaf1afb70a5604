// A text box that always holds the text of the scene.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  text: string;
  rows: number;
  isInvalid: boolean;
  onChange(text: string): void;
}

/** Browsers take seconds to insert a long text, so a longer one goes to the engine first. */
const LONG_PASTE = 10_000;

/** Only what differs is replaced, so the caret is left at the change and not at the end. */
function setText(box: HTMLTextAreaElement, text: string): void {
  const old = box.value;
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  box.setRangeText(text.slice(head, text.length - tail), head, old.length - tail, "end");
}

export function TextBox({ text, rows, isInvalid, onChange }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (box.current) setText(box.current, text);
  });
  return (
    <textarea
      ref={box}
      rows={rows}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      aria-invalid={isInvalid}
      onBeforeInput={(event) => {
        if (!event.data || event.data.length < LONG_PASTE) return;
        event.preventDefault();
        const { value, selectionStart, selectionEnd } = event.currentTarget;
        const pasted = event.data.replace(/\r\n?/g, "\n");
        onChange(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
      }}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
