import assert from "node:assert/strict";
import { test } from "node:test";
import type { Facts, Scene } from "../../script/widgets/belts";
import { nativeFacts } from "../native";
import { DAMAGED, tell } from "../story";

tell<Scene, Facts>({
  figure: "belts",
  widget: "belts",
  async compare(live, _, { depths, cycles, fate, jump }) {
    await live.expectTexts(".board .small", depths);
    await live.expectCells(".mark", typeof jump?.lands === "number" ? [jump.lands] : []);
    const lengths = fate.kind === "loops" ? [fate.tail, fate.period] : [fate.steps, "–"];
    await live.expectTexts(".readouts div:not(:first-child) dd", [...lengths, cycles]);
  },
  async play(live, hand, check) {
    await live.expectReadouts("(1, 3)", 3, 4, 1);
    // A double could not tell this step from the one before.
    await hand.press(live.button("+1"));
    await live.expectReadouts("(2, 3)", 3, 4, 1);
    await check({ steps: "1000000000000000001" });

    for (const steps of ["", "-1", "2^64", "19e18", "1.5", "1.000", "1,5", "1.25e1", "many"]) {
      await live.root.getByLabel("Steps").fill(steps);
      assert.match((await live.texts(".story")).join(), /Type a whole number/);
    }
    // Each leaves 1 when the tail of 3 is taken away and the rest divided by 4.
    for (const steps of ["2e1", "10¹⁸", "1E18", "1,000", "1 000 000", "2.5 × 10^3", "2**10"]) {
      await live.root.getByLabel("Steps").fill(steps);
      assert.match((await live.texts(".story")).join(), /mod 4 = 4/, steps);
    }
    await hand.press(live.button("10¹⁸"));
    await hand.drag(live.root, live.handle("Parcel"), [1, 4]);
    await live.expectReadouts("gone", 4, "–", 1);
    await hand.stroke(live.root, [2, 5]);
    await live.expectReadouts("(2, 5)", 4, 2, 2);
    await check({ belts: [">vv<>v", "^>>v^v", ">^^<^v", "^<>^<^"], parcel: 10 });
  },
  refusals: [[{ steps: 1 }, DAMAGED]],
});

test("belts reads a number as people write it", () => {
  const numbers = {
    "10¹⁸": "1000000000000000000",
    "1E+18": "1000000000000000000",
    "1,000": "1000",
    "2.5 × 10³": "2500",
    "18,446,744,073,709,551,615": "18446744073709551615",
  };
  for (const [steps, value] of Object.entries(numbers)) {
    const { jump } = nativeFacts<Facts>("belts", { belts: ["><"], parcel: 0, steps });
    assert.equal(jump?.steps, value);
  }
});
