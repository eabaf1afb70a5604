// What surrounds every widget: it joins the reader's work to the address, and shows the messages.

import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Engine } from "./engine";
import { useKeptFocus } from "./focus";
import { useGestures } from "./gestures";
import { Header } from "./header";
import { dropLink, hasLinkFor, linkedScene, linkTo } from "./link";
import type { Way } from "./undo";
import { Refusal, type Widget } from "./widget";
import { Work } from "./work";

interface Props<Scene, Facts> {
  figure: string;
  widget: Widget<Scene, Facts>;
  engine: Engine;
}

/** A link that the reader has made, and the scene that it holds. */
interface Shared<Scene> {
  scene: Scene;
  address: string;
  isCopied: boolean;
}

const MAX_PROBLEM_LENGTH = 240;

function useCounter(): [number, (_?: undefined) => void] {
  return useReducer((count: number, _?: undefined) => count + 1, 0);
}

export function Frame<Scene extends object, Facts>(props: Props<Scene, Facts>): JSX.Element {
  const { figure, widget, engine } = props;
  const [work] = useState(() => new Work(figure, widget, engine));
  // Asked only once, because a line that came or went during a stroke would move the board.
  const [hadDrawings] = useState(() => work.drawings.ids().length > 0);
  const [problem, setProblem] = useState<string>();
  const [shared, setShared] = useState<Shared<Scene>>();
  const [, redraw] = useCounter();
  // A new key for the view stops its playback, and puts its tools away.
  const [loads, restartView] = useCounter();
  const form = useKeptFocus<HTMLFormElement>();
  const gestures = useGestures(work.steps, travel);

  function attempt(failure: string, action: () => void): void {
    // After a refusal too, when a control must go back to what the scene says.
    redraw();
    try {
      action();
      setShared((link) => (work.shows(link?.scene) ? link : undefined));
      // If a problem went during a drag, the board would jump from under it.
      if (!gestures.isDragging()) setProblem(undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(`${failure}: ${error.message.slice(0, MAX_PROBLEM_LENGTH)}.`);
    }
  }

  function change(action: () => void): void {
    attempt("That cannot be shown", action);
    if (!work.isLinked && hasLinkFor(figure)) dropLink();
  }

  function travel(way: Way): void {
    change(() => work.travel(way));
  }

  function load(open: () => void): void {
    restartView();
    change(open);
  }

  function share(): void {
    const { scene } = work.shown;
    attempt("There is no link", () => {
      const address = linkTo(figure, scene);
      history.replaceState(history.state, "", address);
      setShared({ scene, address, isCopied: false });
      // Where the browser keeps its clipboard shut, the link is still there to select.
      navigator.clipboard?.writeText(address).then(
        () => setShared({ scene, address, isCopied: true }),
        () => {},
      );
    });
  }

  const resume = (): void => attempt("This cannot be shown", () => work.resume());

  function followLink(): void {
    if (!hasLinkFor(figure)) return;
    restartView();
    attempt("This cannot be opened", () => work.openLink(linkedScene(figure)));
    requestAnimationFrame(() => {
      form.current?.scrollIntoView();
      form.current?.focus({ preventScroll: true });
    });
  }

  useLayoutEffect(() => {
    resume();
    work.steps.clear();
    followLink();
    // Back and Forward come to an entry with a state. A new link, or a heading, has none.
    const markEntry = (): void => history.replaceState(history.state ?? {}, "");
    const arrive = (isReturn: boolean): void => {
      if (isReturn && !hasLinkFor(figure)) resume();
      followLink();
      markEntry();
    };
    markEntry();
    // A widget lives as long as its page, so these are never removed.
    addEventListener("popstate", ({ state }) => arrive(state !== null));
    addEventListener("pageshow", ({ persisted }) => persisted && arrive(true));
    addEventListener("storage", () => redraw());
  }, []);

  return (
    // Without `autocomplete`, Back would refill the controls and leave the scene as it was.
    <form
      class={`widget ${widget.name}`}
      aria-label={widget.title}
      autocomplete="off"
      tabindex={-1}
      ref={form}
      onSubmit={(event) => event.preventDefault()}
      // The link stays while the scene plays, but not when the reader sets something.
      onInput={() => setShared(undefined)}
      {...gestures.handlers}
    >
      <Header widget={widget} work={work} load={load} travel={travel} share={share} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
          <button type="button" aria-label="Dismiss" onClick={() => setProblem(undefined)}>
            ×
          </button>
        </p>
      )}
      <div class="lead">
        <p class="invitation">
          {widget.invitation} {hadDrawings && <b>The menu keeps your own work.</b>}
        </p>
        {shared && (
          <label class="link">
            <span role="status">{shared.isCopied ? "Copied" : "Address"}</span>
            <input
              readOnly
              value={shared.address}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
        )}
      </div>
      <widget.View key={loads} {...work.shown} edit={(part) => change(() => work.edit(part))} />
      {!work.drawings.areSafe && (
        <p class="problem" role="alert">
          Your latest work will be lost when you leave, because the browser's storage is full or
          switched off. Delete something from the menu, or keep a link.
        </p>
      )}
    </form>
  );
}
