import assert from "node:assert/strict";
import { test } from "node:test";
import type { Facts, Scene } from "../../script/widgets/sets";
import { MOUSE } from "../hands";
import { Live, where } from "../live";
import { nativeFacts } from "../native";
import { WIDE, withPage } from "../site";
import { tell } from "../story";

tell<Scene, Facts>({
  figure: "sets",
  widget: "sets",
  async compare(live, { map }, { members, leaked }) {
    await live.expectCells(".member", members);
    await live.expectCells(".missed", leaked);
    await live.expectCells(
      ".first",
      where(map.join(""), (symbol) => symbol === "o"),
    );
    const bits = Array.from(map.join(""), (_, cell) => Number(members.includes(cell)));
    await live.expectTexts(".bits .latest > *", bits);
  },
  async play(live, hand, check) {
    // The tutorial's shift: the mask drops cell 15, which would come out as 16.
    await live.expectCells(".member", [2, 10, 11, 29]);
    await hand.press(live.option("Forgotten"));
    await live.expectCells(".member", [2, 10, 11, 16, 29]);
    await live.expectReadouts("5 ✗", 32, 1);
    await check({ edges: "forgotten" });
    await hand.press(live.option("Joined"));
    await live.expectCells(".member", [2, 8, 10, 11, 29]);

    await hand.press(live.option("Masked"));
    await hand.press(live.option("Spread"));
    await hand.stroke(live.root, [1, 1], [1, 2]);
    await hand.press(live.button("Forward"));
    await hand.press(live.option("Wall"));
    await hand.stroke(live.root, [2, 4], [2, 7]);
    await live.expectCells(".member", [0, 1, 2, 7, 9, 14, 15, 27, 28, 29]);
    await check({ map: [".o......", ".......o", "....####", "....o..."], movement: "spread" });
  },
  refusals: [[{ map: ["o?"] }, /column 2/]],
});

test("sets: a press lights that cell, and a leak is not forgotten", () =>
  withPage(WIDE, async (page) => {
    const live = new Live(page, "sets", "sets");
    await live.open();
    await (await MOUSE.hand(page)).stroke(live.root, [0, 5]);
    await live.expectCells(".member", [1, 5, 9, 10, 15, 28]);

    // A flood takes the short cut across the edge, but has the same cells in the end.
    await live.option("Spread").check();
    await live.option("Forgotten").check();
    await live.root.getByRole("slider").press("End");
    await live.expectReadouts(32, 32, 1);
    assert.match((await live.texts(".story")).join(), /right again only by luck/);
  }));

test("sets: a flood goes on until it has every cell", () => {
  const map = ["o......", "######.", ".......", ".######", "......."];
  const scene = { map, movement: "spread", edges: "masked", step: null };
  const floor = where(map.join(""), (symbol) => symbol !== "#");
  assert.deepEqual(nativeFacts<Facts>("sets", scene).members, floor);
});
