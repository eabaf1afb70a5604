// The same gestures by mouse, by touch and by keyboard, so that each story is told once.

import assert from "node:assert/strict";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import type { Point } from "../script/geometry";
import { IS_CHROMIUM, PHONE, WIDE } from "./site";

export type Place = [row: number, col: number];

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

function pointing(trace: (from: Point, to: Point) => Promise<void>): Hand {
  return {
    async press(control) {
      const centre = await centreOf(control);
      await trace(centre, centre);
    },
    async stroke(widget, from, to = from) {
      const { x, y, side } = await boardOf(widget);
      const at = ([row, col]: Place): Point => ({
        x: x + (col + 0.5) * side,
        y: y + (row + 0.5) * side,
      });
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

/** A finger lands, rests for some seconds, and moves. The events carry their times, so nothing waits. */
async function slide(page: Page, from: Point, to: Point, rest: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  for (const [type, touchPoints, timestamp] of [
    ["touchStart", [from], now - rest - 0.1],
    ["touchMove", [halfway], now - 0.05],
    ["touchMove", [to], now],
    ["touchEnd", [], now + 0.1],
  ] as const) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [...touchPoints],
      timestamp,
    });
  }
}

async function finger(page: Page): Promise<Hand> {
  return pointing(async (from, to) => {
    if (from.x === to.x && from.y === to.y) return page.touchscreen.tap(from.x, from.y);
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

export const DEVICES: Device[] = [
  MOUSE,
  ...(IS_CHROMIUM ? [{ name: "touch", options: PHONE, hand: finger }] : []),
  { name: "keyboard", options: WIDE, hand: keys },
];
