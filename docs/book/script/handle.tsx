// A thing in a picture that the reader can drag or press, by mouse, touch or keyboard.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Heading, headingOfKey, type Point, pointOf } from "./geometry";
import { isPinching } from "./gestures";

interface Props {
  label: string;
  at: Point;
  /** How far from `at` a pointer can take hold of it. */
  reach?: number;
  onDrag?(to: Point): void;
  onArrow?(heading: Heading): void;
  onPress?: (() => void) | undefined;
  children: ComponentChildren;
}

interface Grip {
  from: Point;
  dragged: boolean;
}

/** A pointer that moves fewer pixels than this has pressed, not dragged. */
export const SLACK = 6;

export function isPress({ key }: KeyboardEvent): boolean {
  return key === " " || key === "Enter";
}

export function Handle({ label, at, reach = 19, ...props }: Props): JSX.Element {
  const grip = useRef<Grip | null>(null);
  const held = (): Grip | null => (isPinching() ? null : grip.current);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class={props.onDrag ? "handle draggable" : "handle"}
      role="button"
      tabindex={0}
      aria-label={label}
      transform={`translate(${at.x} ${at.y})`}
      // `touch-action` does nothing inside an SVG, and the page must not scroll under a drag.
      onTouchMove={(event) => held() && props.onDrag && event.preventDefault()}
      onPointerDown={(event) => {
        // A browser hands a touch to a button nearby, but here it is meant for the cell under it.
        const { x, y } = pointOf(event, event.currentTarget);
        if (Math.hypot(x - at.x, y - at.y) > reach) return;
        event.stopPropagation();
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { from: { x: event.clientX, y: event.clientY }, dragged: false };
      }}
      onPointerMove={(event) => {
        const hold = held();
        if (!hold) return;
        const { x, y } = hold.from;
        hold.dragged ||= Math.hypot(event.clientX - x, event.clientY - y) > SLACK;
        if (hold.dragged) props.onDrag?.(pointOf(event, event.currentTarget));
      }}
      onPointerUp={() => {
        if (held()?.dragged === false) props.onPress?.();
      }}
      onLostPointerCapture={() => {
        grip.current = null;
      }}
      onKeyDown={(event) => {
        const heading = headingOfKey(event);
        if (heading !== undefined) props.onArrow?.(heading);
        else if (isPress(event)) props.onPress?.();
        else return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <circle class="reach" r={reach} />
      {props.children}
    </g>
  );
}
