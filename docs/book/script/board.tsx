// A grid that the reader can edit, by mouse, touch or keyboard.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Cell, type Grid, headingOfKey, type Point, pointOf, SIDE } from "./geometry";
import { isPinching } from "./gestures";
import { Handle, isPress, SLACK } from "./handle";
import { At, Square } from "./marks";

/** Begins a stroke on a cell. The result is told all the stroke's cells, each time that it grows. */
export type Brush = (first: Cell) => (stroke: Cell[]) => void;

interface Props {
  grid: Grid;
  label: string;
  /** For a screen reader. */
  describe?(cell: Cell): string;
  /** A board takes either strokes or presses. */
  brush?: Brush | undefined;
  onPress?(cell: Cell): void;
  /** The number of the first row and column. */
  origin?: number | undefined;
  children: ComponentChildren;
}

interface Stroke {
  cells: Cell[];
  tip: Point;
  apply(stroke: Cell[]): void;
}

const AXIS = 18;
const MARGIN = 10;
/** A finger that rests for this many milliseconds is not about to scroll. */
const HOLD = 250;

/** A finger that sets off up or down at once is scrolling the page. */
function fingerPaints(down: PointerEvent, now: PointerEvent): boolean {
  const [across, along] = [now.clientX - down.clientX, now.clientY - down.clientY];
  return (
    now.timeStamp - down.timeStamp > HOLD || Math.abs(across) > Math.max(Math.abs(along), SLACK)
  );
}

export function Board({ grid, label, brush, onPress, origin = 0, ...props }: Props): JSX.Element {
  const [pointed, setCursor] = useState(0);
  const cursor = Math.min(pointed, grid.symbols.length - 1);
  const stroke = useRef<Stroke | null>(null);
  const pressed = useRef<{ cell: Cell; down: PointerEvent } | null>(null);
  const [width, height] = [grid.cols * SIDE, grid.rows * SIDE];
  const covers = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < width && y < height;

  function begin(cell: Cell): void {
    stroke.current = brush ? { cells: [cell], tip: grid.centre(cell), apply: brush(cell) } : null;
    stroke.current?.apply([cell]);
  }

  /** A quick pointer skips cells, so the gap is filled in. */
  function extend(to: Point): void {
    if (!stroke.current) return;
    const { cells, tip, apply } = stroke.current;
    const known = cells.length;
    const parts = Math.ceil(Math.hypot(to.x - tip.x, to.y - tip.y) / (SIDE / 2));
    for (let part = 1; part <= parts; part++) {
      const share = part / parts;
      const point = { x: tip.x + (to.x - tip.x) * share, y: tip.y + (to.y - tip.y) * share };
      if (covers(point) && !cells.includes(grid.nearest(point))) cells.push(grid.nearest(point));
    }
    stroke.current.tip = to;
    if (cells.length > known) apply(cells);
  }

  function press(cell: Cell): void {
    brush?.(cell)([cell]);
    onPress?.(cell);
  }

  function end(): void {
    stroke.current = null;
    pressed.current = null;
  }

  const editing: JSX.IntrinsicElements["svg"] = {
    role: "application",
    tabindex: 0,
    onTouchMove: (event) => stroke.current && event.preventDefault(),
    onPointerDown(event) {
      const point = pointOf(event, event.currentTarget);
      if (event.button !== 0 || !covers(point)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pressed.current = { cell: grid.nearest(point), down: event };
      if (event.pointerType !== "touch") begin(pressed.current.cell);
    },
    onPointerMove(event) {
      const point = pointOf(event, event.currentTarget);
      setCursor(grid.nearest(point));
      if (isPinching()) end();
      if (!pressed.current) return;
      if (!stroke.current && fingerPaints(pressed.current.down, event)) begin(pressed.current.cell);
      extend(point);
    },
    onPointerUp(event) {
      const cell = grid.nearest(pointOf(event, event.currentTarget));
      if (cell === pressed.current?.cell && !stroke.current && !isPinching()) press(cell);
    },
    onLostPointerCapture: end,
    onBlur: end,
    onKeyUp: (event) => event.key === "Shift" && end(),
    onKeyDown(event) {
      const heading = headingOfKey(event);
      if (heading !== undefined) {
        const next = grid.beside(cursor, heading);
        if (event.shiftKey && !stroke.current) begin(cursor);
        if (event.shiftKey) extend(grid.centre(next));
        setCursor(next);
      } else if (isPress(event)) press(cursor);
      else return;
      event.preventDefault();
    },
  };

  const editable = Boolean(brush ?? onPress);
  const [outerWidth, outerHeight] = [AXIS + width + MARGIN, AXIS + height + MARGIN];
  const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  return (
    <div class="board" style={{ "--units": outerWidth }}>
      <svg
        class={brush ? "editable paints" : editable ? "editable" : undefined}
        role="img"
        aria-label={label}
        viewBox={`${-AXIS} ${-AXIS} ${outerWidth} ${outerHeight}`}
        {...(editable && editing)}
      >
        <g class="axis">
          {numbers(grid.cols).map((col) => (
            <text key={col} x={(col + 0.5) * SIDE} y={-AXIS / 2}>
              {col + origin}
            </text>
          ))}
          {numbers(grid.rows).map((row) => (
            <text key={row} x={-AXIS / 2} y={(row + 0.5) * SIDE}>
              {row + origin}
            </text>
          ))}
        </g>
        <rect class="ground" width={width} height={height} />
        {props.children}
        {editable && (
          <At point={grid.centre(cursor)}>
            <Square class="cursor" inset={1} />
          </At>
        )}
      </svg>
      {editable && (
        <p class="keys">
          <span aria-live="polite">
            {grid.name(cursor)} {props.describe?.(cursor)}
          </span>
          Arrows move, Space edits{brush && ", Shift paints"}. Tab to a piece to move it.
        </p>
      )}
      {brush && <p class="fingers">To paint up or down, rest your finger first.</p>}
    </div>
  );
}

/** Two boards of this grid, side by side if there is room for their cells. */
export function Pair({ grid, children }: Pick<Props, "grid" | "children">): JSX.Element {
  return <div class={grid.cols > 12 ? "pair stacked" : "pair"}>{children}</div>;
}

interface PieceProps {
  grid: Grid;
  cell: Cell;
  name: string;
  /** How far it is drawn from the middle of its cell. */
  aside?: Point;
  reach?: number;
  onMove(cell: Cell): void;
  onPress?: (() => void) | undefined;
  children: ComponentChildren;
}

/** Something that stands on a cell, and can be moved to another. */
export function Piece({ grid, cell, name, aside, onMove, ...props }: PieceProps): JSX.Element {
  const [centre, { x, y }] = [grid.centre(cell), aside ?? { x: 0, y: 0 }];
  const move = (to: Cell): void => (to === cell ? undefined : onMove(to));
  return (
    <Handle
      label={`${name} at ${grid.name(cell)}`}
      at={{ x: centre.x + x, y: centre.y + y }}
      onDrag={(point) => move(grid.nearest({ x: point.x - x, y: point.y - y }))}
      onArrow={(heading) => move(grid.beside(cell, heading))}
      {...props}
    />
  );
}
