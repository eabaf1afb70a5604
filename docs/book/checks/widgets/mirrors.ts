import assert from "node:assert/strict";
import type { Point } from "../../script/geometry";
import type { Facts, Scene } from "../../script/widgets/mirrors";
import { command } from "../native";
import { tell } from "../story";

/** The two ends of a line on the screen, and its middle. */
function endsOf(line: SVGPathElement): Point[] {
  return [0, 0.5, 1].map((share) => {
    const point = line.getPointAtLength(share * line.getTotalLength());
    const { x, y } = point.matrixTransform(line.getScreenCTM() ?? undefined);
    return { x, y };
  });
}

tell<Scene, Facts>({
  figure: "mirrors",
  widget: "mirrors",
  async compare(live, { maze, ray }, { reflections }) {
    const cols = maze[0]?.length ?? 0;
    const heading = ["above", "right", "below", "left"][ray.heading];
    const query = `${Math.floor(ray.cell / cols) + 1} ${(ray.cell % cols) + 1} ${heading}`;
    const input = [`${maze.length} ${cols}`, ...maze, 1, query].join("\n");
    const { answers } = command(["mirrors", "--formulation", "simulate"], input);
    const struck = [...new Set(reflections)].sort((a, b) => a - b);
    await live.expectCells(".struck", struck);
    const start = await live.handle("Ray").locator(".piece").boundingBox();
    const own = await live.root.locator(".board .mirror").nth(ray.cell).evaluate(endsOf);
    const gap = ({ x, y }: Point): number =>
      start ? Math.hypot(start.x + start.width / 2 - x, start.y + start.height / 2 - y) : 0;
    assert(Math.min(...own.map(gap)) > (start?.width ?? 0) / 2, "the ray covers its own mirror");
    await live.expectReadouts(reflections.length, struck.length, answers.trim());
  },
  async play(live, hand, check) {
    // The tutorial's smallest maze: seven reflections from four mirrors.
    await live.choose("There and back");
    await live.expectReadouts(7, 4, 4);
    await live.root.getByLabel("Example").selectOption({ index: 0 });

    await hand.stroke(live.root, [3, 3]);
    await hand.drag(live.root, live.handle("Ray"), [1, 2]);
    await hand.press(live.handle("Ray"));
    await live.expectCells('.mirror[transform="rotate(90)"]', [3, 10, 28]);
    await check({ ray: { cell: 23, heading: 2 } });
    await hand.press(live.button("Back"));
    await check({});
  },
  refusals: [[{ maze: ["/x"] }, /column 2/]],
});
