import type { JSX } from "preact";
import lifeSample from "../../../samples/life.txt";
import mirrorsSample from "../../../samples/mirrors.txt";
import { Board, Pair } from "../board";
import { Choice, Legend, Scrubber, Story } from "../controls";
import { ahead, type Cell, Grid } from "../geometry";
import { At, Lettered, Pointer, Square } from "../marks";
import { TextBox } from "../textbox";
import type { Shown, Timeline, ViewProps, Widget } from "../widget";
import * as life from "./life";
import * as mirrors from "./mirrors";
import * as wave from "./wave";

export interface Scene {
  puzzle: "life" | "mirrors" | "maze";
  text: string;
  query: number;
}

type LifePicture = { grid: string[]; distances: (number | null)[]; asked: Cell | null };

type Picture =
  | ({ kind: "life" } & LifePicture)
  | ({ kind: "mirrors" } & Shown<mirrors.Scene, mirrors.Facts>)
  | ({ kind: "maze" } & Shown<wave.Scene, wave.Facts>);

interface Solved {
  answers: string;
  query: { among: Timeline; text: string; answer: string } | null;
  picture: Picture | null;
}

export type Facts = { error: string } | { solved: Solved };

function Life({ grid: rows, distances, asked }: LifePicture): JSX.Element {
  const grid = new Grid(rows);
  const mark = asked !== null && (
    <At point={grid.centre(asked)}>
      <Square class="mark" inset={3} />
    </At>
  );
  return (
    <>
      <Pair grid={grid}>
        <div>
          <h6>The grid at time 0</h6>
          <Board grid={grid} label="The grid" origin={1}>
            <life.Colours grid={grid} />
            {mark}
          </Board>
        </div>
        <div>
          <h6>When each cell starts to blink</h6>
          <Board grid={grid} label="The wave" origin={1}>
            <life.Distances grid={grid} distances={distances} time={Infinity} />
            {mark}
          </Board>
        </div>
      </Pair>
      <Legend
        items={{
          "colour 0": <Square class="colour-0 outlined" />,
          "colour 1": <Square class="colour-1 outlined" />,
          "the cell of the query": <Square class="mark" inset={3} />,
        }}
      />
    </>
  );
}

function Mirrors({ scene, facts }: Shown<mirrors.Scene, mirrors.Facts>): JSX.Element {
  const grid = new Grid(scene.maze);
  const { cell, heading } = scene.ray;
  return (
    <>
      <Board grid={grid} label="The maze" origin={1}>
        <mirrors.MirrorLayers scene={scene} facts={facts} />
        <At point={ahead(grid.centre(cell), heading, mirrors.RAY.lead)}>
          <Pointer heading={heading} radius={mirrors.RAY.radius} />
        </At>
      </Board>
      <mirrors.MirrorLegend />
    </>
  );
}

function Maze({ scene, facts }: Shown<wave.Scene, wave.Facts>): JSX.Element {
  const grid = new Grid(scene.map);
  return (
    <>
      <Board grid={grid} label="The maze" origin={1}>
        <wave.WaveLayers scene={scene} facts={facts} />
        {scene.sources.map((cell) => (
          <At key={cell} point={grid.centre(cell)}>
            <Lettered text="S" />
          </At>
        ))}
        <At point={grid.centre(scene.goal ?? 0)}>
          <Lettered text="G" square />
        </At>
      </Board>
      <wave.WaveLegend />
    </>
  );
}

function Drawn({ picture }: { picture: Picture | null }): JSX.Element {
  switch (picture?.kind) {
    case "life":
      return <Life {...picture} />;
    case "mirrors":
      return <Mirrors {...picture} />;
    case "maze":
      return <Maze {...picture} />;
    default:
      return (
        <p class="invitation">
          There is no picture of a grid over 32 × 32, or of mirrors with no ray.
        </p>
      );
  }
}

const SAMPLES: Record<Scene["puzzle"], string> = {
  life: lifeSample,
  mirrors: mirrorsSample,
  maze: "S..#......\n.#.#.####.\n.#.~~~..#.\n.####.#.#.\n......#..G\n",
};

function View({ scene, facts, edit }: ViewProps<Scene, Facts>): JSX.Element {
  const solved = "solved" in facts ? facts.solved : undefined;
  const choose = (puzzle: Scene["puzzle"]): void => {
    // A sample makes way for the other puzzle's, but the reader's own text stays.
    const text = scene.text === SAMPLES[scene.puzzle] ? SAMPLES[puzzle] : scene.text;
    edit({ puzzle, text, query: 0 });
  };
  const query = solved?.query;
  return (
    <>
      <div class="options">
        <Choice
          label="Read it as"
          options={[
            ["life", "Life"],
            ["mirrors", "Mirror Maze"],
            ["maze", "Maze"],
          ]}
          value={scene.puzzle}
          onChange={choose}
        />
      </div>
      <div class="texts">
        <label>
          Input
          <TextBox
            text={scene.text}
            rows={11}
            isInvalid={!solved}
            onChange={(text) => edit({ text: text.toWellFormed() })}
          />
        </label>
        <label>
          Answers
          <textarea value={solved?.answers ?? ""} rows={11} readOnly />
        </label>
      </div>
      {"error" in facts && (
        <p class="problem verbatim" role="alert">
          error: {facts.error}
        </p>
      )}
      {solved && <Drawn picture={solved.picture} />}
      {query && (
        <>
          <Scrubber
            label="Query"
            timeline={query.among}
            first={1}
            pace={1000}
            onChange={(step) => edit({ query: step ?? query.among.last })}
          />
          <Story>
            The answer to <code>{query.text}</code> is {query.answer}.
          </Story>
        </>
      )}
    </>
  );
}

const scene = (puzzle: Scene["puzzle"], text = SAMPLES[puzzle]): Scene => ({
  puzzle,
  text,
  query: 0,
});

export const playground: Widget<Scene, Facts> = {
  name: "playground",
  title: "Playground",
  invitation: "Paste an input over this one, or edit it.",
  settings: ["query"],
  examples: [
    { title: "Mirror Maze", scene: scene("mirrors") },
    { title: "Life", scene: scene("life") },
    { title: "A maze", scene: scene("maze") },
    { title: "A faulty input", scene: scene("life", "2 3 1\n010\n1O1\n1 1 5\n") },
  ],
  View,
};
