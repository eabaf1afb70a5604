// Where cells are on the screen, and editing a grid of symbols.

/** A cell, by its number in reading order. */
export type Cell = number;

/** Right turns from up. */
export type Heading = number;

export interface Pose {
  cell: Cell;
  heading: Heading;
}

export interface Point {
  x: number;
  y: number;
}

/** The side of a cell, in the units of a picture. */
export const SIDE = 40;

export const HEADING_NAMES = ["up", "right", "down", "left"];

/** With Alt, Ctrl or Meta, an arrow belongs to the browser: Alt+Left is Back. */
export function headingOfKey({
  key,
  altKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): Heading | undefined {
  const heading = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(key);
  return heading < 0 || altKey || ctrlKey || metaKey ? undefined : heading;
}

export function ahead({ x, y }: Point, heading: Heading, distance: number): Point {
  const angle = (heading * Math.PI) / 2;
  return {
    x: x + distance * Math.round(Math.sin(angle)),
    y: y - distance * Math.round(Math.cos(angle)),
  };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Where a pointer is, in the units of the picture that `element` is part of. */
export function pointOf(event: MouseEvent, element: Element): Point {
  const toPicture = element.closest("svg")?.getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
}

export class Grid {
  readonly rows: number;
  readonly cols: number;
  readonly symbols: string[];

  constructor(private readonly lines: string[]) {
    this.rows = lines.length;
    this.cols = lines[0]?.length ?? 0;
    this.symbols = [...lines.join("")];
  }

  centre(cell: Cell): Point {
    return { x: ((cell % this.cols) + 0.5) * SIDE, y: (Math.floor(cell / this.cols) + 0.5) * SIDE };
  }

  nearest({ x, y }: Point): Cell {
    const row = clamp(Math.floor(y / SIDE), 0, this.rows - 1);
    return row * this.cols + clamp(Math.floor(x / SIDE), 0, this.cols - 1);
  }

  /** The next cell that way, or the same one at the edge. */
  beside(cell: Cell, heading: Heading): Cell {
    return this.nearest(ahead(this.centre(cell), heading, SIDE));
  }

  name(cell: Cell): string {
    return `(${Math.floor(cell / this.cols)}, ${cell % this.cols})`;
  }

  /** The rows, with `symbol` in each of `cells`. */
  private painted(cells: Cell[], symbol: string): string[] {
    return this.lines.map((line, row) =>
      line.replace(/./g, (old, col: number) =>
        cells.includes(row * this.cols + col) ? symbol : old,
      ),
    );
  }

  /** The rows after a stroke of `symbol`. One whose `first` cell has that already paints floor. */
  stroked(first: Cell, cells: Cell[], symbol: string): string[] {
    return this.painted(cells, this.symbols[first] === symbol ? "." : symbol);
  }

  /** The rows, with the symbol of `cell` changed to the next of `symbols`. */
  cycled(cell: Cell, symbols: string): string[] {
    return this.painted([cell], nextOf(symbols, this.symbols[cell] ?? ""));
  }
}

export function nextOf(symbols: string, symbol: string): string {
  return symbols.charAt((symbols.indexOf(symbol) + 1) % symbols.length);
}
