import type { Facts, Scene } from "../../script/widgets/states";
import { where } from "../live";
import { DAMAGED, tell } from "../story";

tell<Scene, Facts>({
  figure: "robot",
  widget: "states",
  async compare(live, { room }, { timeline, route, missed, byCell, byPose }) {
    await live.expectCells(
      ".wall",
      where(room.join(""), (symbol) => symbol === "#"),
    );
    await live.expectCells(
      ".cleaned",
      [...new Set(route.map(({ cell }) => cell))].sort((a, b) => a - b),
    );
    await live.expectCells(".missed", timeline.at === timeline.last ? missed : []);
    await live.expectReadouts(byCell === byPose ? byCell : `${byCell} ✗`, byPose);
  },
  async play(live, hand, check) {
    // The tutorial's room: twelve cells, three of them after the robot crosses its track.
    await live.expectReadouts("9 ✗", 12);
    await live.expectCells(".missed", [0, 5, 10]);
    await hand.press(live.option("a cell and a heading"));
    await live.expectCells(".missed", []);
    await hand.stroke(live.root, [1, 2], [1, 4]);
    await hand.stroke(live.root, [0, 4]);
    await hand.drag(live.root, live.handle("Robot"), [-1, -1]);
    await hand.press(live.handle("Robot"));
    await check({
      room: [".....", "..###", ".....", "...#."],
      robot: { cell: 10, heading: 1 },
      model: "pose",
    });
  },
  refusals: [
    [{ robot: { cell: 4, heading: 0 } }, /cannot stand on furniture/],
    [{ robot: { cell: 20, heading: 0 } }, /cell 20 is outside/],
    [{ robot: { cell: 0, heading: 4 } }, /a heading is/],
    [{ room: [".".repeat(33)] }, /32 rows and 32 columns/],
    [{ room: ["..\n.."] }, /one line of cells/],
    [{ room: [] }, /no rows/],
    [{ robot: { cell: 0, heading: 0, speed: 1 } }, DAMAGED],
    [{ model: "<b>bold</b>" }, DAMAGED],
    [{ step: -1 }, DAMAGED],
  ],
});
