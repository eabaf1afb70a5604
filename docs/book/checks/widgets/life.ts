import assert from "node:assert/strict";
import { test } from "node:test";
import type { Facts, Scene } from "../../script/widgets/life";
import { MOUSE } from "../hands";
import { Live, where } from "../live";
import { command } from "../native";
import { WIDE, withPage } from "../site";
import { tell } from "../story";

tell<Scene, Facts>({
  figure: "life",
  widget: "life",
  async compare(live, { grid }, { timeline, distances }) {
    const queries = grid.flatMap((line, row) =>
      [...line].map((_, col) => `${row + 1} ${col + 1} ${timeline.at}`),
    );
    const input = [`${grid.length} ${grid[0]?.length} ${queries.length}`, ...grid, ...queries].join(
      "\n",
    );
    const colours = command(["life"], input).answers.split("\n");
    const reached = where(distances, (distance) => distance !== null && distance <= timeline.at);
    await live.expectCells(
      ".colour-1",
      where(colours, (colour) => colour === "1"),
    );
    await live.expectCells(".blinks", reached);
    await live.expectCells(".heat", reached);
    await live.expectTexts(
      ".board .large",
      distances.map((distance) => distance ?? "∞"),
    );
    await live.expectReadouts(
      reached.length,
      reached.length,
      `${queries.length} of ${queries.length}`,
    );
  },
  async play(live, hand, check) {
    // Mending one of the two flaws leaves the other, and its four neighbours.
    await hand.stroke(live.root, [5, 1]);
    await live.expectCells(".blinks", [16, 24, 25, 26, 34]);
    await check({ step: 0 });
    await hand.press(live.button("Play"));
    await live.root.getByText(/simulation at time [1-9]/).waitFor();
    await live.root.getByRole("slider").fill("2");
    await hand.press(live.button("Forward"));
    await check({ step: 3 });
  },
  refusals: [[{ grid: ["012"] }, /column 3/]],
});

test("life: a press flips that cell and no other, at any time", () =>
  withPage(WIDE, async (page) => {
    const [live, hand] = [new Live(page, "life", "life"), await MOUSE.hand(page)];
    const colours = (): Promise<boolean[]> =>
      live.root
        .locator('.board [class^="colour-"]')
        .evaluateAll((cells) => cells.map((cell) => cell.matches(".colour-1")));
    await live.open();
    for (const cell of [2, 6]) {
      const before = await colours();
      await hand.stroke(live.root, [0, cell]);
      assert.deepEqual(await colours(), before.with(cell, !before[cell]));
      await live.root.getByRole("slider").fill("3");
    }
  }));
