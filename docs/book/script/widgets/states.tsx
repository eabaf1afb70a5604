import type { JSX } from "preact";
import { Board, type Brush, Piece } from "../board";
import { Choice, Legend, Readouts, Scrubber, Story } from "../controls";
import { ahead, type Cell, Grid, HEADING_NAMES, type Point, type Pose } from "../geometry";
import { At, Cross, Dash, Layer, Line, Pointer, Square, Tip } from "../marks";
import { plural, type Step, type Timeline, type ViewProps, type Widget } from "../widget";

export interface Scene {
  room: string[];
  robot: Pose;
  model: "cell" | "pose";
  step: Step;
}

export interface Facts {
  timeline: Timeline;
  route: Pose[];
  missed: Cell[];
  byCell: number;
  byPose: number;
}

/** The robot keeps to the left of a cell, so that a way back does not hide the way out. */
const LANE = 6;

function track(grid: Grid, route: Pose[]): Point[] {
  return route.flatMap(({ cell, heading }, step) => {
    const point = ahead(grid.centre(cell), heading + 3, LANE);
    const turnsNext = route[step + 1]?.cell === cell;
    const hasTurned = route[step - 1]?.cell === cell;
    return turnsNext ? [ahead(point, heading, LANE)] : hasTurned && route[step + 1] ? [] : [point];
  });
}

function story({ model }: Scene, { timeline, route, missed }: Facts, grid: Grid): string {
  const { cell, heading } = route.at(-1) ?? { cell: 0, heading: 0 };
  const pose = `${grid.name(cell)} facing ${HEADING_NAMES[heading]}`;
  if (timeline.at < timeline.last) return `The robot is at ${pose}.`;
  if (model === "pose") {
    return `It has been at ${pose} before, so all that follows is a repeat. It is safe to stop.`;
  }
  return missed.length > 0
    ? `It has been at ${grid.name(cell)} before, so this model stops. But the heading is new, and it misses ${plural(missed.length, "cell")}.`
    : `It has been at ${grid.name(cell)} before, so this model stops. Here it is lucky, and misses nothing.`;
}

function View({ scene, facts, edit }: ViewProps<Scene, Facts>): JSX.Element {
  const grid = new Grid(scene.room);
  const { robot } = scene;
  const { timeline, route, missed, byCell, byPose } = facts;
  const stopped = timeline.at === timeline.last;
  const now = route.at(-1) ?? robot;
  const brush: Brush = (first) => (stroke) => {
    const cells = stroke.filter((cell) => cell !== robot.cell);
    edit({ room: grid.stroked(first, cells, "#") });
  };
  const ground = (cell: Cell, symbol: string): string =>
    symbol === "#" ? "wall" : route.some((pose) => pose.cell === cell) ? "cleaned" : "floor";
  return (
    <>
      <div class="options">
        <Choice
          label="A state is"
          options={[
            ["cell", "a cell"],
            ["pose", "a cell and a heading"],
          ]}
          value={scene.model}
          onChange={(model) => edit({ model, step: null })}
        />
      </div>
      <Board
        grid={grid}
        label="The room"
        brush={brush}
        describe={(cell) => (grid.symbols[cell] === "#" ? "furniture" : "floor")}
      >
        <Layer grid={grid} draw={(cell, symbol) => <Square class={ground(cell, symbol)} />} />
        <Layer
          grid={grid}
          draw={(cell) => stopped && missed.includes(cell) && <Cross class="missed" />}
        />
        <Line class="route" points={track(grid, route)} />
        {route.slice(0, -1).map(
          ({ cell, heading }, step) =>
            route[step + 1]?.cell !== cell && (
              <At
                key={step}
                point={ahead(ahead(grid.centre(cell), heading, 24), heading + 3, LANE)}
                heading={heading}
              >
                <Tip class="route-tip" />
              </At>
            ),
        )}
        <Piece
          grid={grid}
          cell={robot.cell}
          name={`Robot facing ${HEADING_NAMES[robot.heading]}`}
          onMove={(cell) => grid.symbols[cell] !== "#" && edit({ robot: { ...robot, cell } })}
          onPress={() => edit({ robot: { ...robot, heading: (robot.heading + 1) % 4 } })}
        >
          <Pointer heading={robot.heading} />
        </Piece>
        <At point={grid.centre(now.cell)} heading={now.heading}>
          {stopped && <Square class="mark" inset={3} />}
          {timeline.at > 0 && <path class="now" d={`M${-LANE} -10l7 15-7-3.5-7 3.5z`} />}
        </At>
      </Board>
      <Legend
        items={{
          start: <Pointer heading={0} radius={17} />,
          furniture: <Square class="wall" />,
          route: <Dash class="route" />,
          "the repeat that stops it": <Square class="mark" inset={3} />,
          missed: <Cross class="missed" />,
        }}
      />
      <Scrubber label="Step" timeline={timeline} onChange={(step) => edit({ step })} />
      <Story>{story(scene, facts, grid)}</Story>
      <Readouts
        items={[
          {
            label: "cleaned, stopping at a repeated cell",
            value: byCell,
            wrong: byCell !== byPose,
          },
          { label: "cleaned, stopping at a repeated pose", value: byPose },
        ]}
      />
    </>
  );
}

const scene = (room: string, cell: Cell, heading: number): Scene => ({
  room: room.split(" "),
  robot: { cell, heading },
  model: "cell",
  step: null,
});

export const states: Widget<Scene, Facts> = {
  name: "states",
  title: "States",
  invitation:
    "Paint furniture. Drag the robot, or press it to turn it. Then change what a state is.",
  settings: ["model", "step"],
  examples: [
    { title: "A small room", scene: scene("....# ..... ..... ...#.", 16, 0) },
    { title: "Three cells", scene: scene("...", 1, 1) },
    {
      title: "A large room",
      scene: scene(
        "....#..... .........# .......... ..#....... .......#.. .......... .#......#.",
        44,
        0,
      ),
    },
  ],
  View,
};
