// The same gestures by mouse, by touch and by keyboard, so that each story is told once.

import assert from "node:assert/strict";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Point } from "../script/geometry";
import { IS_CHROMIUM, PHONE, WIDE } from "./site";

export type Place = [row: number, col: number];

/** In pixels. A browser looks for something to press under all of it. */
const FINGERTIP = { radiusX: 16, radiusY: 16 };

export interface Hand {
  /** A button, an option or a handle. */
  press(control: Locator): Promise<void>;
  /** Presses one cell of the widget's board, or paints a straight line of them. */
  stroke(widget: Locator, from: Place, to?: Place): Promise<void>;
  /** Moves a handle by whole cells, or by places that are `pitch` pixels apart. */
  drag(widget: Locator, handle: Locator, by: Place, pitch?: number): Promise<void>;
}

export interface Device {
  name: string;
  options: BrowserContextOptions;
  hand(page: Page): Promise<Hand>;
}

async function boxOf(target: Locator): Promise<Point & { width: number; height: number }> {
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await target.boundingBox();
  assert(box);
  return box;
}

async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(target);
  return { x: x + width / 2, y: y + height / 2 };
}

async function boardOf(widget: Locator): Promise<Point & { side: number }> {
  const ground = widget.locator(".ground").first();
  const { x, y, width } = await boxOf(ground);
  return { x, y, side: (40 * width) / Number(await ground.getAttribute("width")) };
}

/** Where on the screen the middle of each cell is. */
export async function placesOf(widget: Locator): Promise<(place: Place) => Point> {
  const { x, y, side } = await boardOf(widget);
  return ([row, col]) => ({ x: x + (col + 0.5) * side, y: y + (row + 0.5) * side });
}

function pointing(trace: (from: Point, to: Point) => Promise<void>): Hand {
  return {
    async press(control) {
      const centre = await centreOf(control);
      await trace(centre, centre);
    },
    async stroke(widget, from, to = from) {
      const at = await placesOf(widget);
      await trace(at(from), at(to));
    },
    async drag(widget, handle, [rows, cols], pitch) {
      const side = pitch ?? (await boardOf(widget)).side;
      const from = await centreOf(handle);
      await trace(from, { x: from.x + cols * side, y: from.y + rows * side });
    },
  };
}

async function mouse({ mouse }: Page): Promise<Hand> {
  return pointing(async (from, to) => {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
  });
}

/** Each entry is where the fingers are. They land, rest for some seconds, move, and lift. */
export async function touch(page: Page, path: Point[][], rest = 0): Promise<void> {
  const session = await page.context().newCDPSession(page);
  // The events carry their times, so a slow machine does not turn a swipe into a rest.
  let timestamp = Date.now() / 1000;
  for (const [at, points] of [...path, []].entries()) {
    const more = points.length - (path[at - 1]?.length ?? 0);
    const type = more > 0 ? "touchStart" : more < 0 ? "touchEnd" : "touchMove";
    const touchPoints = points.map((point, id) => ({ ...point, id, ...FINGERTIP }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    timestamp += at === 0 ? rest + 0.02 : at === path.length - 1 ? 0.1 : 0.02;
  }
}

/** The points of a straight line, with both its ends. */
export function line(from: Point, to: Point, parts = 6): Point[] {
  return Array.from({ length: parts + 1 }, (_, part) => ({
    x: from.x + ((to.x - from.x) * part) / parts,
    y: from.y + ((to.y - from.y) * part) / parts,
  }));
}

function slide(page: Page, from: Point, to: Point, rest: number): Promise<void> {
  const path = line(from, to).map((point) => [point]);
  return touch(page, path, rest);
}

async function finger(page: Page): Promise<Hand> {
  return pointing(async (from, to) => {
    if (from.x === to.x && from.y === to.y) return touch(page, [[from]]);
    // Up or down with no rest would scroll the page.
    await slide(page, from, to, from.y === to.y ? 0 : 0.3);
  });
}

/** A finger lands on the middle of `target`, and at once moves `down` by so many pixels. */
export async function swipe(page: Page, target: Locator, down: number): Promise<void> {
  const { x, y } = await centreOf(target);
  await slide(page, { x, y }, { x, y: y + down }, 0);
}

async function keys({ keyboard }: Page): Promise<Hand> {
  const walk = async ([rows, cols]: Place): Promise<void> => {
    for (let left = Math.abs(rows); left > 0; left--)
      await keyboard.press(rows > 0 ? "ArrowDown" : "ArrowUp");
    for (let left = Math.abs(cols); left > 0; left--)
      await keyboard.press(cols > 0 ? "ArrowRight" : "ArrowLeft");
  };
  return {
    press: (control) => control.press("Space"),
    async stroke(widget, [row, col], to) {
      await widget.locator(".editable").focus();
      const spoken = (await widget.locator(".keys span").textContent()) ?? "";
      const [atRow = 0, atCol = 0] = spoken.match(/\d+/g)?.map(Number) ?? [];
      await walk([row - atRow, col - atCol]);
      if (!to) return keyboard.press("Space");
      await keyboard.down("Shift");
      await walk([to[0] - row, to[1] - col]);
      await keyboard.up("Shift");
    },
    async drag(_, handle, by) {
      await handle.focus();
      await walk(by);
    },
  };
}

export const MOUSE: Device = { name: "mouse", options: WIDE, hand: mouse };
export const FINGER: Device = { name: "touch", options: PHONE, hand: finger };

export const DEVICES: Device[] = [
  MOUSE,
  ...(IS_CHROMIUM ? [FINGER] : []),
  { name: "keyboard", options: WIDE, hand: keys },
];
