// Where one gesture ends and the next begins, and the keys for Undo and Redo.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { UndoStack, Way } from "./undo";

let hasSecondFinger = false;
addEventListener("pointerdown", ({ isPrimary }) => (hasSecondFinger = !isPrimary), true);

/** Once a second finger has landed anywhere, the browser zooms and nothing is edited. */
export const isPinching = (): boolean => hasSecondFinger;

function wayOfKey({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): Way | null {
  // A field holds a setting, which is no step of ours.
  const isField = target instanceof Element && target.matches("input:not([type], [readonly])");
  if (!(ctrlKey || metaKey) || altKey || isField) return null;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" && ctrlKey ? "redo" : null;
}

/** A run of typing is one gesture, and so is a stroke that is painted with Shift. */
function beginsGesture({ key, shiftKey, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLTextAreaElement) return /^(Arrow|Page|Home|End)/.test(key);
  return key === "Shift" || !shiftKey;
}

interface Gestures {
  /** For the element round the widget. */
  handlers: JSX.IntrinsicElements["form"];
  isDragging(): boolean;
}

export function useGestures<Step>(steps: UndoStack<Step>, travel: (way: Way) => void): Gestures {
  const dragging = useRef(false);
  const lastInput = useRef("");
  const letGo = (): void => {
    dragging.current = false;
  };

  // The first finger of a pinch may have made an edit before the second one lands.
  useLayoutEffect(() => {
    const takeBack = (): void => {
      if (isPinching() && dragging.current) steps.cancelGesture(() => travel("undo"));
    };
    addEventListener("pointerdown", takeBack, true);
    return () => removeEventListener("pointerdown", takeBack, true);
  }, []);

  const handlers: Gestures["handlers"] = {
    onPointerDownCapture() {
      dragging.current = true;
      steps.beginGesture();
    },
    onPointerUpCapture: letGo,
    onPointerCancelCapture: letGo,
    onFocusIn: () => dragging.current || steps.beginGesture(),
    onKeyDownCapture(event) {
      letGo();
      if (beginsGesture(event)) steps.beginGesture();
      const way = wayOfKey(event);
      if (!way) return;
      event.preventDefault();
      travel(way);
    },
    onBeforeInputCapture(event) {
      const { inputType, target: box } = event;
      if (!(box instanceof HTMLTextAreaElement)) return;
      const isSameRun = inputType === lastInput.current && inputType !== "insertFromPaste";
      if (!isSameRun || box.selectionStart < box.selectionEnd) steps.beginGesture();
      lastInput.current = inputType;
      if (!inputType.startsWith("history")) return;
      // The browser's own Undo does not know what the script has put into the box. It comes from
      // a menu, or from a Ctrl+Z that was meant for another part of the page.
      event.preventDefault();
      if (box === document.activeElement) travel(inputType === "historyUndo" ? "undo" : "redo");
    },
  };
  return { handlers, isDragging: () => dragging.current };
}
