// What the frame does for every widget, tried on one or two. `story.ts` tries the rest on all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOUSE, swipe } from "./hands";
import { Live } from "./live";
import { IS_CHROMIUM, PHONE, pageOf, WIDE, withPage } from "./site";

test("a link that is damaged or too long leaves the widget working", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "robot", "states");
    const faults = {
      "": /the link is damaged/,
      "%%%": /the link is damaged/,
      bm9uc2Vuc2U: /the link is damaged/,
      ["A".repeat(100_000)]: /too long/,
    };
    for (const [code, message] of Object.entries(faults)) {
      await live.open(`${pageOf("robot")}#robot=${code}`);
      assert.match(await live.root.getByRole("alert").innerText(), message);
      await live.option("a cell and a heading").check();
      await live.expectCells(".missed", []);
    }
  }));

test("the focus stays in a widget, so an arrow does not turn the page", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "exits", "wave");
    await live.open(`${pageOf("exits")}#exits=`);
    const gestures = {
      "dismissing a message": () => live.button("Dismiss").press("Space"),
      "removing a source": async () => {
        await live.option("Source").press("Space");
        await live.handle("Source at (3, 7)").press("Space");
      },
      "clicking its text": () => live.root.locator(".story").click(),
      "clicking its legend": () => live.root.locator(".legend svg").first().click(),
    };
    for (const [name, gesture] of Object.entries(gestures)) {
      await gesture();
      await page.keyboard.press("ArrowRight");
      assert(await live.root.evaluate((root) => root.contains(document.activeElement)), name);
      assert.equal(page.url().split("#")[0], pageOf("exits"), name);
    }
  }));

test("the menu says what is shown", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "mud", "wave");
    await live.open();
    await live.root.getByLabel("Example").selectOption("An open field");
    await live.option("BFS").check();
    await live.open(await live.link());
    assert.equal(await live.menu(), "An open field");

    await (await MOUSE.hand(page)).stroke(live.root, [0, 0]);
    await live.open(await live.link());
    assert.equal(await live.menu(), "Your own");
  }));

test("the menu keeps the reader's own scene while an example is shown", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "exits", "wave");
    await live.open();
    await (await MOUSE.hand(page)).stroke(live.root, [0, 1]);
    const drawing = await live.look();
    await live.root.getByLabel("Example").selectOption("Three rooms");
    await live.leaveAndComeBack();
    await live.root.getByLabel("Example").selectOption("Your own");
    assert.deepEqual(await live.look(), drawing);
  }));

test("Undo takes back a whole stroke or drag, and a change of example", () =>
  withPage(WIDE, async (page) => {
    const [live, hand] = [new Live(page, "mud", "wave"), await MOUSE.hand(page)];
    await live.open();
    const looks = [];
    for (const gesture of [
      () => hand.stroke(live.root, [0, 0], [0, 5]),
      () => hand.drag(live.root, live.handle("Source"), [2, 0]),
      () => live.root.getByLabel("Example").selectOption("An open field"),
    ]) {
      looks.push(await live.look());
      await gesture();
    }
    for (const look of looks.reverse()) {
      await live.root.locator(".editable").press("ControlOrMeta+z");
      assert.deepEqual(await live.look(), look);
    }
    assert(await live.button("Undo").isDisabled());
  }));

test("a swipe over a board scrolls the page, and paints nothing", { skip: !IS_CHROMIUM }, () =>
  withPage(PHONE, async (page) => {
    for (const live of [new Live(page, "robot", "states"), new Live(page, "mud", "wave")]) {
      await live.open();
      const board = live.root.locator(".ground");
      await board.evaluate((ground) => ground.scrollIntoView({ block: "center" }));
      const [look, top] = [await live.look(), await page.evaluate(() => scrollY)];
      await swipe(page, board, -80);
      await page.waitForFunction((top) => scrollY > top, top);
      assert.deepEqual(await live.look(), look);
    }
  }),
);

test("a widget works where the browser stores nothing", () =>
  withPage({ ...WIDE }, async (page) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = (key) => {
        if (key.startsWith("gridorbit")) throw new DOMException("full", "QuotaExceededError");
      };
    });
    const live = new Live(page, "robot", "states");
    await live.open();
    await live.option("a cell and a heading").check();
    await live.expectCells(".missed", []);
  }));
