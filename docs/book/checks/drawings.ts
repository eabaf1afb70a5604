// A reader's drawings are theirs until they delete them.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { MOUSE, placesOf } from "./hands";
import { Live } from "./live";
import { servedPageOf } from "./server";
import { IS_CHROMIUM, pageOf, WIDE, withPage } from "./site";

/** The widget of the chapter on Dijkstra's algorithm. The top row of each example is empty. */
class Swamp extends Live<unknown, unknown> {
  constructor(page: Page) {
    super(page, "mud", "wave");
  }

  async paint(first: number, last = first): Promise<void> {
    await (await MOUSE.hand(this.page)).stroke(this.root, [0, first], [0, last]);
  }

  async walls(): Promise<number[]> {
    return (await this.cells(".wall")).filter((cell) => cell < 12);
  }

  async wallsOfEachDrawing(): Promise<number[][]> {
    const walls = [];
    for (let index = 0; index < (await this.drawings.count()); index++) {
      await this.chooseDrawing(index);
      walls.push(await this.walls());
    }
    return walls;
  }
}

async function inNewTab(page: Page, address?: string): Promise<Swamp> {
  const live = new Swamp(await page.context().newPage());
  await live.visit(address);
  return live;
}

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Leaves three entries in the history: a link to one wall, the next chapter, and nine walls. */
async function paintOnTwoVisits(live: Swamp, address: string): Promise<void> {
  await live.open(address);
  await live.paint(0);
  await live.link();
  await live.page.locator('a[rel~="next"]').first().dispatchEvent("click");
  await live.root.waitFor({ state: "detached" });
  await live.page.locator("#mdbook-sidebar").getByRole("link", { name: "Dijkstra" }).click();
  await live.root.waitFor();
  await live.paint(1, 8);
}

test("Back to an old link and Forward again leave a drawing as it was", () =>
  withPage(WIDE, async (page) => {
    const live = new Swamp(page);
    await paintOnTwoVisits(live, pageOf("mud"));
    for (const [go, menu, walls] of [
      [() => page.goBack(), "From a link", [0]],
      [() => page.goForward(), "Your own", NINE],
    ] as const) {
      await go();
      await go();
      assert.equal(await live.menu(), menu);
      assert.deepEqual(await live.walls(), walls);
    }
    assert.deepEqual(await live.wallsOfEachDrawing(), [NINE]);
  }));

test("a page from the back/forward cache overwrites nothing", { skip: !IS_CHROMIUM }, () =>
  withPage({ ...WIDE }, async (page) => {
    // mdBook's handler keeps a page out of a desktop's cache, but not out of a phone's.
    await page.addInitScript(() => void Object.defineProperty(window, "onunload", { set() {} }));
    const live = new Swamp(page);
    await paintOnTwoVisits(live, servedPageOf("mud"));
    const corner = (await placesOf(live.root))([0, 11]);

    // Playwright loses sight of a page that comes from the cache, so this asks Chromium itself.
    const session = await page.context().newCDPSession(page);
    const run = async (expression: string): Promise<unknown> =>
      (await session.send("Runtime.evaluate", { expression, awaitPromise: true })).result.value;
    const go = async (entries: number): Promise<unknown> => {
      const arrival = new Promise((arrive) =>
        session.once("Page.frameNavigated", ({ type }) => arrive(type)),
      );
      await run(`setTimeout(() => history.go(${entries}))`);
      assert.equal(await arrival, "BackForwardCacheRestore");
      await run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      return run(`document.querySelector("option:checked").text.split(",")[0]`);
    };
    await session.send("Page.enable");
    assert.equal(await go(-2), "From a link");
    assert.equal(await go(2), "Your own");
    await go(-2);
    await run(`document.querySelector(".ground").scrollIntoView({ block: "center" })`);
    await page.mouse.click(corner.x, corner.y);

    const later = await inNewTab(page, servedPageOf("mud"));
    assert.deepEqual(await later.wallsOfEachDrawing(), [[0, 11], NINE]);
  }),
);

test("Back from someone's link shows the drawing again", () =>
  withPage(WIDE, async (page) => {
    const live = new Swamp(page);
    await live.open();
    await live.paint(5);
    const theirs = await live.link();
    // One is a move within the page, and the other loads it again.
    for (const address of [pageOf("mud"), `${pageOf("mud")}?elsewhere`]) {
      await live.open(address);
      await live.paint(1, 2);
      await live.visit(theirs);
      await live.waitForMenu("From a link");
      await live.option("BFS").check();
      await page.locator("h2 a").first().click();
      assert.deepEqual(await live.walls(), [5]);
      await page.goBack();
      await page.goBack();
      await live.waitForMenu("Your own");
      assert.deepEqual(await live.walls(), [1, 2]);
      assert.equal(await live.drawings.count(), 1);
    }
  }));

test("an edit of an example is a new drawing, however many there are", () =>
  withPage(WIDE, async (page) => {
    const live = new Swamp(page);
    await live.open();
    await live.paint(0, 8);
    await live.choose("An open field");
    await (await MOUSE.hand(page)).drag(live.root, live.handle("Goal"), [0, 1]);
    await live.leaveAndComeBack();
    assert.deepEqual(await live.wallsOfEachDrawing(), [[], NINE]);

    // On its way, each stroke is the same as every drawing before it.
    const strokes = NINE.map((last) => NINE.slice(0, last + 1));
    for (const last of NINE) {
      await live.button("Reset").click();
      await live.paint(0, last);
    }
    assert.deepEqual(await live.wallsOfEachDrawing(), [...strokes.reverse(), [], NINE]);
  }));

test("a drawing outlives its tab, until the reader deletes it", () =>
  withPage(WIDE, async (page) => {
    await new Swamp(page).open();
    const first = await inNewTab(page);
    await first.paint(3, 4);
    await first.page.close();

    const live = await inNewTab(page);
    assert.equal(await live.menu(), "A swamp");
    assert(await live.root.getByText("The menu keeps your own work").isVisible());
    assert(await live.button("Delete").isDisabled());
    assert.deepEqual(await live.wallsOfEachDrawing(), [[3, 4]]);
    await live.button("Delete").click();
    await live.button("Undo").click();
    await live.reload();
    assert.deepEqual(await live.wallsOfEachDrawing(), [[3, 4]]);
    await live.button("Delete").click();
    await live.reload();
    assert.deepEqual(await live.wallsOfEachDrawing(), []);
    await live.page.close();
  }));

test("two tabs share one list, and neither overwrites the other", () =>
  withPage(WIDE, async (page) => {
    const one = new Swamp(page);
    await one.open();
    const other = await inNewTab(page);
    await one.paint(0);
    await other.chooseDrawing();
    await other.paint(1);
    await one.waitForMenu("Not saved");
    await one.paint(2);
    await other.drawings.nth(1).waitFor({ state: "attached" });
    assert.deepEqual(await other.wallsOfEachDrawing(), [
      [0, 2],
      [0, 1],
    ]);

    await other.chooseDrawing();
    await other.button("Delete").click();
    await other.page.close();
    await one.drawings.nth(1).waitFor({ state: "detached" });
    await one.reload();
    assert.deepEqual(await one.wallsOfEachDrawing(), [[0, 1]]);
  }));

test("if the browser's storage is full, the reader is told, and can make room", () =>
  withPage(WIDE, async (page) => {
    const live = new Swamp(page);
    await live.open();
    await live.paint(0);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await live.button("Reset").click();
    await live.paint(1);
    assert.match(await live.root.getByRole("alert").innerText(), /storage is full/);
    assert.deepEqual(await live.wallsOfEachDrawing(), [[1], [0]]);
    await live.button("Delete").click();
    await live.expectTexts(".problem", []);
    await live.reload();
    assert.deepEqual(await live.wallsOfEachDrawing(), [[1]]);
  }));
