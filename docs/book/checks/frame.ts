// What the frame does for every widget, tried on one or two. `story.ts` tries the rest on all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOUSE } from "./hands";
import { Live } from "./live";
import { pageOf, WIDE, withPage } from "./site";

test("a link that is damaged or too long leaves the widget working", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "robot", "states");
    const faults = {
      robot: /the link is damaged/,
      "robot=": /the link is damaged/,
      "robot=%%%": /the link is damaged/,
      "robot=bm9uc2Vuc2U": /the link is damaged/,
      [`robot=${"A".repeat(100_000)}`]: /too long/,
      "robt=e30": /another page/,
      "mud=e30": /another page/,
      eyJyb29t: /another page/,
    };
    for (const [hash, message] of Object.entries(faults)) {
      await live.open(`${pageOf("robot")}#${hash}`);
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
    await live.choose("An open field");
    await live.option("BFS").check();
    await live.open(await live.link());
    assert.equal(await live.menu(), "An open field");

    await (await MOUSE.hand(page)).stroke(live.root, [0, 0]);
    const link = await live.link();
    await live.reload();
    assert.equal(await live.menu(), "Your own");
    await live.open(link);
    assert.equal(await live.menu(), "From a link");
  }));

test("Undo and Redo take a whole stroke or drag, and a change of example", () =>
  withPage(WIDE, async (page) => {
    const [live, hand] = [new Live(page, "mud", "wave"), await MOUSE.hand(page)];
    await live.open();
    const looks = [];
    for (const gesture of [
      () => hand.stroke(live.root, [0, 0], [0, 5]),
      () => hand.drag(live.root, live.handle("Source"), [2, 0]),
      () => live.choose("An open field"),
    ]) {
      looks.push(await live.look());
      await gesture();
    }
    const last = await live.look();
    for (const look of looks.toReversed()) {
      await live.root.locator(".editable").press("ControlOrMeta+z");
      assert.deepEqual(await live.look(), look);
    }
    assert(await live.button("Undo").isDisabled());
    assert.equal(await live.drawings.count(), 0);
    for (const look of [...looks.slice(1), last]) {
      await live.root.locator(".editable").press("ControlOrMeta+Shift+z");
      assert.deepEqual(await live.look(), look);
    }
    assert(await live.button("Redo").isDisabled());
    assert.equal(await live.drawings.count(), 1);
  }));

test("Undo leaves the settings as the reader has set them", () =>
  withPage(WIDE, async (page) => {
    const [live, hand] = [new Live(page, "mud", "wave"), await MOUSE.hand(page)];
    await live.open();
    await hand.stroke(live.root, [0, 0]);
    await live.choose("An open field");
    await live.option("BFS").check();
    for (const way of ["Undo", "Undo", "Redo", "Redo"]) {
      await live.button(way).click();
      assert(await live.option("BFS").isChecked(), way);
    }
  }));

test("after a reload, Reset gives the example that the drawing was made from", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "mud", "wave");
    await live.open();
    await live.choose("A trap for A*");
    await (await MOUSE.hand(page)).stroke(live.root, [0, 0]);
    await live.reload();
    await live.button("Reset").click();
    assert.equal(await live.menu(), "A trap for A*");
  }));

test("a link opens at its widget, whatever search was open when it was made", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "mud", "wave");
    await live.open(`${pageOf("mud")}?search=swamp`);
    await live.choose("An open field");
    const link = await live.link();
    assert(link.startsWith(`${pageOf("mud")}#mud=`));
    // As a mail program may pass it on, and as a release made it.
    for (const address of [link, link.replace("=", "%3D"), link.replace("#", "?search=swamp#")]) {
      await page.goto(pageOf("robot"));
      await live.open(address);
      assert.equal(await live.menu(), "An open field");
      assert(await page.locator("#mdbook-searchbar").isHidden());
      await page.locator(".widget:focus").waitFor();
      await page.keyboard.press("Tab");
      assert.equal(await live.root.locator("select:focus").count(), 1);
    }
  }));

test("a link stays while the scene plays, and goes when the reader sets something", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "mud", "wave");
    await live.open();
    await live.button("Link").click();
    await live.button("Play").click();
    await live.root.locator(".distances text").nth(2).waitFor();
    assert(await live.root.locator(".link").isVisible());
    await live.option("BFS").check();
    assert(await live.root.locator(".link").isHidden());
  }));

test("a board and its pieces leave Alt+Left to the browser", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "mud", "wave");
    await live.open();
    const key = { key: "ArrowLeft", altKey: true, bubbles: true, cancelable: true };
    for (const part of [live.root.locator(".editable"), live.handle("Goal")]) {
      assert(
        await part.evaluate((it, key) => it.dispatchEvent(new KeyboardEvent("keydown", key)), key),
      );
    }
    assert.equal(await live.menu(), "A swamp");
  }));

test("the search's highlights do not get into a widget", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "mud", "wave");
    await live.open();
    await live.visit(`${pageOf("mud")}?highlight=steps`);
    assert((await page.locator("mark").count()) > 0);
    await page.locator("h2 a").first().click();
    await live.option("BFS").check();
    assert.equal(await live.root.locator("mark").count(), 0);
  }));
