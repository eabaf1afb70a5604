// What surrounds every widget: its menu of examples, Undo, Reset, Link and messages.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Engine } from "./engine";
import { useKeptFocus } from "./focus";
import { linked, linkTo } from "./link";
import type { Widget } from "./widget";
import { Work } from "./work";

interface Props<Scene, Facts> {
  figure: string;
  widget: Widget<Scene, Facts>;
  engine: Engine;
}

const MAX_PROBLEM_LENGTH = 240;

/** Typing is one gesture, and so is a stroke that is painted with Shift. */
function beginsGesture({ key, shiftKey, target }: KeyboardEvent): boolean {
  return (key === "Shift" || !shiftKey) && !(target instanceof HTMLTextAreaElement);
}

/** A text box undoes its own typing. */
function isUndo({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  const isText = target instanceof Element && target.matches("textarea, input:not([type])");
  return key === "z" && (ctrlKey || metaKey) && !isText;
}

export function Frame<Scene extends object, Facts>(props: Props<Scene, Facts>): JSX.Element {
  const { figure, widget, engine } = props;
  const [work] = useState(() => new Work(figure, widget, engine));
  const [shown, setShown] = useState(work.shown);
  const [problem, setProblem] = useState<string>();
  const [address, setAddress] = useState<string>();
  const [copied, setCopied] = useState(false);
  // A new key for the view stops its playback, and puts its tools away.
  const [loads, setLoads] = useState(0);
  const isDragging = useRef(false);
  const form = useKeptFocus<HTMLFormElement>();

  function report(about: string, refusal: string | undefined): void {
    setShown(work.shown);
    setAddress(undefined);
    if (refusal) setProblem(`${about}: ${refusal.slice(0, MAX_PROBLEM_LENGTH)}.`);
    // If a problem went during a drag, the board would jump from under it.
    else if (!isDragging.current) setProblem(undefined);
  }

  function changed(refusal: string | undefined): void {
    report("That cannot be shown", refusal);
    if (linked(figure)) history.replaceState(null, "", location.pathname + location.search);
  }

  const edit = (part: Partial<Scene>): void =>
    changed(work.change(JSON.stringify({ ...work.shown?.scene, ...part })));

  function startAfresh(): void {
    work.beginGesture();
    setProblem(undefined);
    setLoads((loads) => loads + 1);
  }

  /** The reader's own scene follows the examples in the menu. */
  function load(option: number): void {
    const example = widget.examples[option];
    startAfresh();
    changed(work.change(example ? JSON.stringify(example.scene) : (work.own ?? "")));
  }

  function followLink(): void {
    const link = linked(figure);
    if (!link) return;
    startAfresh();
    report("This cannot be opened", "json" in link ? work.change(link.json) : link.refusal);
    requestAnimationFrame(() => form.current?.scrollIntoView());
  }

  function share(): void {
    const link = linkTo(figure, shown?.scene);
    report("There is no link", link ? undefined : "this input is too large for one");
    if (!link) return;
    history.replaceState(null, "", link);
    setAddress(link);
    setCopied(false);
    // Where the browser keeps its clipboard shut, the link is still there to select.
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => {},
    );
  }

  useLayoutEffect(() => {
    report("This cannot be shown", work.resume());
    followLink();
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, []);

  const drag = (isOn: boolean): void => {
    isDragging.current = isOn;
    if (isOn) work.beginGesture();
  };

  return (
    // Without `autocomplete`, Back would refill the controls and leave the scene as it was.
    <form
      class={`widget ${widget.name}`}
      aria-label={widget.title}
      autocomplete="off"
      tabindex={-1}
      ref={form}
      onSubmit={(event) => event.preventDefault()}
      onPointerDownCapture={() => drag(true)}
      onPointerUpCapture={() => drag(false)}
      onPointerCancelCapture={() => drag(false)}
      onFocusIn={() => isDragging.current || work.beginGesture()}
      onKeyDownCapture={(event) => {
        drag(false);
        if (isUndo(event)) changed(work.undo());
        if (beginsGesture(event)) work.beginGesture();
      }}
    >
      <header>
        <strong>{widget.title}</strong>
        <select
          aria-label="Example"
          value={work.showsExample ? work.example : "own"}
          onChange={(event) => load(event.currentTarget.selectedIndex)}
        >
          {widget.examples.map(({ title }, index) => (
            <option key={title} value={index}>
              {title}
            </option>
          ))}
          {work.own && <option value="own">Your own</option>}
        </select>
        <button type="button" aria-disabled={!work.canUndo} onClick={() => changed(work.undo())}>
          Undo
        </button>
        <button type="button" onClick={() => load(work.example)}>
          Reset
        </button>
        <button type="button" onClick={share}>
          Link
        </button>
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
          <button type="button" aria-label="Dismiss" onClick={() => setProblem(undefined)}>
            ×
          </button>
        </p>
      )}
      <div class="lead">
        <p class="invitation">{widget.invitation}</p>
        {address && (
          <label class="link">
            <span role="status">{copied ? "Copied" : "Address"}</span>
            <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
      </div>
      {shown && <widget.View key={loads} {...shown} edit={edit} />}
    </form>
  );
}
