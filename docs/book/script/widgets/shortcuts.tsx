import type { JSX } from "preact";
import { Legend, Readouts, Story } from "../controls";
import { clamp, type Heading, type Point } from "../geometry";
import { Handle } from "../handle";
import { At, Dash, Lettered } from "../marks";
import { plural, type ViewProps, type Widget } from "../widget";
import { useWidth } from "../width";

export interface Scene {
  states: number;
  start: number;
  target: number;
}

interface Method {
  stored: number[][];
  route: number[];
}

export interface Facts {
  steps: number | null;
  shortcuts: Method;
  lifting: Method;
}

const MARGIN = 20;
const TALLEST = 104;
/** Each method's row has a title, its arcs, and the states. */
const ROW = 166;
const BASE = 136;
/** On narrower arcs two labels would read as one number. The story gives every length. */
const LABEL_ROOM = 16;

interface Tail {
  states: number;
  spacing: number;
  x(depth: number): number;
}

function jumpsOf({ route }: Method): { from: number; to: number }[] {
  return route.slice(1).map((to, index) => ({ from: route[index] ?? to, to }));
}

function Row({ title, method, tail }: { title: string; method: Method; tail: Tail }): JSX.Element {
  const { states, spacing, x } = tail;
  const radius = Math.min(11, spacing * 0.46);
  const rise = (length: number): number => TALLEST * Math.sqrt(length / states);
  const arc = (from: number, to: number): string =>
    `M${x(from)} ${BASE - radius}A${(x(to) - x(from)) / 2} ${rise(from - to) - radius} 0 0 1 ${x(to)} ${BASE - radius}`;
  const numbered = radius >= 8;
  return (
    <>
      <text class="title" x={2} y={12}>
        {title}
      </text>
      <path
        class="stored"
        d={method.stored.flatMap((ends, from) => ends.map((to) => arc(from, to))).join("")}
      />
      <path class="edge" d={`M${x(states - 1)} ${BASE}H${x(0)}`} />
      {jumpsOf(method).map(({ from, to }) => (
        <g key={from} class="jump">
          <path class="route" d={arc(from, to)} />
          {x(to) - x(from) >= LABEL_ROOM && (
            <text class="length" x={(x(from) + x(to)) / 2} y={BASE - rise(from - to) - 10}>
              {from - to}
            </text>
          )}
        </g>
      ))}
      {method.stored.map((_, depth) => (
        <At key={depth} point={{ x: x(depth), y: BASE }}>
          <circle class={method.route.includes(depth) ? "node core" : "node"} r={radius} />
          {numbered && (
            <text class={method.route.includes(depth) ? "small on-core" : "small"}>{depth}</text>
          )}
          {!numbered && depth % 8 === 0 && (
            <text class="small" y={15}>
              {depth}
            </text>
          )}
        </At>
      ))}
    </>
  );
}

function story({ steps, shortcuts, lifting }: Facts): string {
  if (steps === null) return "The target is behind the start, so the walk never gets there.";
  if (steps === 0) return "The start is the target, so there is nothing to jump.";
  const sum = (method: Method): string =>
    jumpsOf(method)
      .map(({ from, to }) => from - to)
      .join(" + ");
  return `For ${plural(steps, "step")}, binary lifting takes ${sum(lifting)}. Shortcuts take ${sum(shortcuts)}.`;
}

function View({ scene, facts, edit }: ViewProps<Scene, Facts>): JSX.Element {
  const [container, width] = useWidth();
  const { states } = scene;
  const spacing = (width - 2 * MARGIN) / (states - 1);
  const tail: Tail = { states, spacing, x: (depth) => width - MARGIN - depth * spacing };
  const handle = (end: "start" | "target", name: string, y: number): JSX.Element => {
    const move = (depth: number): void => edit({ [end]: clamp(depth, 0, states - 1) });
    const x = tail.x(scene[end]);
    return (
      <Handle
        label={`${name} at depth ${scene[end]}`}
        at={{ x, y }}
        reach={22}
        onDrag={(to: Point) => move(Math.round((width - MARGIN - to.x) / spacing))}
        onArrow={(heading: Heading) => move(scene[end] + (heading === 1 || heading === 2 ? -1 : 1))}
      >
        <Lettered text={name.charAt(0)} square={end === "target"} />
      </Handle>
    );
  };
  // When the two meet, the target steps down, so that each can still be taken hold of.
  const [startY, targetY] = [
    2 * ROW + 8,
    2 * ROW + (Math.abs(scene.start - scene.target) * spacing < 28 ? 36 : 8),
  ];
  const stored = ({ stored }: Method): number => stored.flat().length;
  return (
    <>
      <div ref={container}>
        <svg
          class="diagram"
          role="application"
          aria-label="The tail"
          viewBox={`0 0 ${width} ${2 * ROW + 56}`}
        >
          <path
            class="guide"
            d={`M${tail.x(scene.start)} ${BASE}V${startY}M${tail.x(scene.target)} ${BASE}V${targetY}`}
          />
          <Row title="Binary lifting" method={facts.lifting} tail={tail} />
          <At point={{ x: 0, y: ROW }}>
            <Row title="One shortcut for each state" method={facts.shortcuts} tail={tail} />
          </At>
          {handle("start", "Start", startY)}
          {handle("target", "Target", targetY)}
        </svg>
      </div>
      <Legend
        items={{
          "a state, with its depth": <circle class="node" r={14} />,
          "a stored jump": <Dash class="stored" />,
          "a jump taken, with its length": <Dash class="route" />,
        }}
      />
      <Story>{story(facts)}</Story>
      <Readouts
        items={[
          { label: "jumps by lifting", value: jumpsOf(facts.lifting).length },
          { label: "table entries stored", value: stored(facts.lifting) },
          { label: "jumps by shortcuts", value: jumpsOf(facts.shortcuts).length },
          { label: "shortcuts stored", value: stored(facts.shortcuts) },
        ]}
      />
    </>
  );
}

export const shortcuts: Widget<Scene, Facts> = {
  name: "shortcuts",
  title: "Shortcuts",
  invitation: "The walk runs from left to right. Drag the start S and the target T along it.",
  settings: [],
  examples: [
    { title: "16 states", scene: { states: 16, start: 14, target: 2 } },
    { title: "32 states", scene: { states: 32, start: 29, target: 4 } },
    { title: "64 states", scene: { states: 64, start: 60, target: 5 } },
  ],
  View,
};
