import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import type { Facts, Scene } from "../../script/widgets/playground";
import { Live } from "../live";
import { command, type Outcome } from "../native";
import { PHONE, WIDE, withPage } from "../site";
import { DAMAGED, tell } from "../story";

type Playground = Live<Scene, Facts>;

async function outcome(live: Playground): Promise<Outcome> {
  const answers = await live.root.locator("textarea").last().inputValue();
  return { answers, error: (await live.texts(".verbatim")).join() };
}

async function paste(live: Playground, text: string): Promise<Outcome> {
  await live.root
    .locator("textarea")
    .first()
    .evaluate((box: HTMLTextAreaElement, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
    }, text);
  return outcome(live);
}

/** Over all that the box holds. */
async function pasteFromClipboard(box: Locator, text: string): Promise<void> {
  await box.page().evaluate((text) => {
    addEventListener("copy", (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    });
  }, text);
  for (const key of ["a", "c", "v"]) await box.press(`ControlOrMeta+${key}`);
}

tell<Scene, Facts>({
  figure: "playground",
  widget: "playground",
  async compare(live, { puzzle, text }, facts) {
    const solved = "solved" in facts ? facts.solved : undefined;
    const expected =
      puzzle === "maze" ? { answers: solved?.answers, error: "" } : command([puzzle], text);
    assert.deepEqual(await outcome(live), expected);
    assert.equal((await live.root.locator(".board").count()) > 0, Boolean(solved?.picture));
  },
  async play(live, hand, check) {
    await paste(live, "");
    await hand.press(live.option("Maze"));
    assert.equal((await paste(live, "S~G\n...")).answers, "fewest steps: 2\nleast cost: 4\n");
    assert.equal((await paste(live, "S#G")).answers, "no route\n");
    assert.match((await paste(live, "S..")).error, /found 1 and 0/);
    assert.match((await paste(live, "\n  S.. \n  #.G\t\n\n")).answers, /fewest steps: 3/);
    assert.match((await paste(live, "S.E")).error, /column 3: expected .*`G`.*, found `E`/);
    assert.match((await paste(live, "S.G\n\n...")).error, /line 3/);
    assert.match((await paste(live, "1 1 1\n0\n1 1 1")).error, /read as Life/);
    await hand.press(live.option("Life"));
    assert.match((await paste(live, "S..\n..G")).error, /read as Maze/);
    // Typed, as mdBook has uses of its own for some keys.
    await paste(live, "");
    await live.root.locator("textarea").first().pressSequentially("1 3 2\n001\n1 1 0\n1 3 2");
    await hand.press(live.button("Forward"));
    await live.expectCells(".mark", [2, 2]);
    await check({ puzzle: "life", query: 1 });
  },
  refusals: [[{ puzzle: "chess" }, DAMAGED]],
});

const PUZZLES = [
  ["life", "Life"],
  ["mirrors", "Mirror Maze"],
] as const;

function generated(puzzle: string, side: number): string {
  const size = [`--rows=${side}`, `--cols=${side}`, "--queries=200"];
  return command(["generate", puzzle, "--family=random", ...size]).answers;
}

const FAULTY = [
  "",
  "\ufeff 1 1",
  "2 2 1\n01\n1\n1 1 1",
  "1 1 1\n0\n2 1 1",
  "1 1 1\n0\n1 1 18446744073709551616",
  "1 2\n/\\\n1\n1 1 up",
  "1 1\n/\n0\nmore",
  "65536 65536 1\n0",
  "10000 10000 10000000\n0",
  '<img src="x" onerror="throw 1">',
];

/** These fit the command's `usize` but not a browser's, so only the place of the fault agrees. */
const OVER_32_BITS = ["4294967297 1 1\n0", "1 1 1\n0\n4294967297 1 1", "1 1\n/\n4294967296"];

test("the playground answers and refuses as the command does", () =>
  withPage(PHONE, async (page) => {
    const live: Playground = new Live(page, "playground", "playground");
    await live.open();
    for (const [puzzle, option] of PUZZLES) {
      await live.option(option).check();
      for (const text of OVER_32_BITS) {
        const place = ({ error }: Outcome): string | undefined => error.split(": ")[1];
        assert.equal(place(await paste(live, text)), place(command([puzzle], text)) ?? "a fault");
      }
      for (const text of [...FAULTY, generated(puzzle, 32), generated(puzzle, 200)]) {
        assert.deepEqual(await paste(live, text), command([puzzle], text), text.slice(0, 80));
      }
    }
    assert.equal(await live.root.locator("img, .board").count(), 0);

    await live.button("Link").click();
    assert.match((await live.texts(".problem")).join(), /too large/);
    await paste(live, "0".repeat(500_001));
    assert.match((await live.texts(".problem")).join(), /up to 500000 bytes/);
    assert.equal((await paste(live, "1 2\n//\n1\n1 1 right")).answers, "1\n");
  }));

test("the playground keeps an input and its answers together, and its menu true", () =>
  withPage(WIDE, async (page) => {
    const live: Playground = new Live(page, "playground", "playground");
    await live.open();
    await live.option("Life").check();
    assert.equal(await live.menu(), "Life");
    const [box, text] = [live.root.getByLabel("Input"), "1 3 2\n001\n1 3 1\n1 3 2"];
    await box.fill(text);
    await live.leaveAndComeBack();
    await live.link();
    assert.equal(await box.inputValue(), text);
    assert.deepEqual(await outcome(live), { answers: "1\n0\n", error: "" });
  }));

test("the playground refuses a huge paste before the text box gets it", () =>
  withPage(WIDE, async (page) => {
    const live: Playground = new Live(page, "playground", "playground");
    await live.open();
    const [box, look] = [live.root.getByLabel("Input"), await live.look()];
    // It is the browser's insertion that takes seconds, and `input` follows that.
    await box.evaluate((box) => box.addEventListener("input", () => console.error("inserted")));
    await pasteFromClipboard(box, generated("mirrors", 1000));
    assert.match((await live.texts(".problem")).join(), /up to 500000 bytes/);
    assert.deepEqual(await live.look(), look);

    const large = generated("mirrors", 600);
    await pasteFromClipboard(box, large);
    await live.expectTexts(".problem", []);
    assert.deepEqual(await outcome(live), command(["mirrors"], large));
  }));

test("in the playground, Ctrl+Z takes back typing, a paste of any size and a deletion", () =>
  withPage(WIDE, async (page) => {
    const live: Playground = new Live(page, "playground", "playground");
    for (const text of [generated("mirrors", 110), generated("mirrors", 3)]) {
      await live.open();
      const box = live.root.getByLabel("Input");
      const sample = await box.inputValue();
      await box.press("ControlOrMeta+a");
      await box.press("Delete");
      await pasteFromClipboard(box, text);
      await box.pressSequentially("1 1");
      await box.press("ControlOrMeta+a");
      await box.press("v");
      await page
        .locator("main p")
        .first()
        .click({ position: { x: 2, y: 2 } });
      await page.keyboard.press("ControlOrMeta+z");
      assert.equal(await box.inputValue(), "v", "outside the widget, the key does nothing");
      for (const expected of [`${text}1 1`, text, "", sample]) {
        await box.press("ControlOrMeta+z");
        assert.equal(await box.inputValue(), expected);
        assert.deepEqual(await outcome(live), command(["mirrors"], expected));
      }
    }
  }));

test("at the playground's limit, the answers belong to the input that is shown", () =>
  withPage(WIDE, async (page) => {
    const live: Playground = new Live(page, "playground", "playground");
    await live.open();
    const [box, text] = [live.root.getByLabel("Input"), generated("mirrors", 700).padEnd(499_998)];
    await pasteFromClipboard(box, text);
    for (let time = 0; time < 2; time++) {
      await box.pressSequentially("1 1\n");
      assert.match((await live.texts(".problem")).join(), /up to 500000 bytes/);
      assert((await box.inputValue()) === `${text}1 `, "the box holds text that was refused");
      assert.deepEqual(await outcome(live), command(["mirrors"], `${text}1 `));
    }
  }));

test("the playground's message is in sight, with the box at the top of a phone", () =>
  withPage(PHONE, async (page) => {
    const live: Playground = new Live(page, "playground", "playground");
    await live.open();
    const box = live.root.getByLabel("Input");
    await box.evaluate((box) => scrollBy(0, box.getBoundingClientRect().top - 20));
    await pasteFromClipboard(box, "0".repeat(500_001));
    const [message, input] = [
      await live.root.getByRole("alert").boundingBox(),
      await box.boundingBox(),
    ];
    assert(message && input && message.y >= 0 && message.y < input.y + input.height);
  }));

test("the playground shows all of a grid of up to 32 columns", async () => {
  for (const screen of [WIDE, PHONE]) {
    await withPage(screen, async (page) => {
      const live: Playground = new Live(page, "playground", "playground");
      await live.open();
      for (const [puzzle, option] of PUZZLES) {
        await live.option(option).check();
        for (const side of [12, 20, 32]) {
          await paste(live, generated(puzzle, side));
          const cutOff = await live.root
            .locator(".board")
            .evaluateAll((boards) => boards.map((it) => it.scrollWidth - it.clientWidth));
          assert.deepEqual(cutOff, puzzle === "life" ? [0, 0] : [0]);
          assert.equal(await live.root.evaluate((it) => it.scrollWidth - it.clientWidth), 0);
        }
      }
    });
  }
});
