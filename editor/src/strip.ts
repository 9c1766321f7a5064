// Difficulty along the document, as bars that jump to their place.
import { EditorView } from "@codemirror/view";
import { element } from "./dom";
import { type Finding, findings } from "./highlights";
import { say } from "./language";

const MOST_BARS = 120;
const NARROWEST_BAR = 7;

export function drawStrip(strip: HTMLElement, view: EditorView): void {
  const sentences = findings(view.state, "sentences");
  const room = Math.max(1, Math.min(MOST_BARS, Math.floor(strip.clientWidth / NARROWEST_BAR)));
  const size = Math.ceil(sentences.length / room);
  const bars: HTMLElement[] = [];
  for (let first = 0; first < sentences.length; first += size) {
    bars.push(bar(sentences.slice(first, first + size), first, view));
  }
  if (bars[0]) bars[0].tabIndex = 0;
  strip.replaceChildren(...bars);
  strip.onkeydown = moveFocus;
}

function bar(group: Finding[], first: number, view: EditorView): HTMLElement {
  const hard = group.filter(({ sentence }) => sentence?.label === "complex").length;
  const mean = group.reduce((sum, { sentence }) => sum + sentence!.difficulty, 0) / group.length;
  const label = 2 * hard >= group.length ? "complex" : "simple";
  const title =
    group.length === 1
      ? `${say("sentenceNumber", first + 1)}: ${say(label)}`
      : say("sentenceRange", first + 1, first + group.length, hard);
  const node = element("button", { type: "button", className: `bar-${label}`, title });
  node.tabIndex = -1;
  node.style.setProperty("--height", mean.toFixed(2));
  node.onclick = () => {
    const anchor = findings(view.state, "sentences")[first]?.from ?? 0;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.dispatch({ selection: { anchor }, effects });
    view.focus();
  };
  return node;
}

/** The strip is one tab stop; the arrow keys move along it. */
function moveFocus(event: KeyboardEvent): void {
  const current = event.target as HTMLElement;
  const next = {
    ArrowLeft: current.previousElementSibling,
    ArrowRight: current.nextElementSibling,
    Home: current.parentElement?.firstElementChild,
    End: current.parentElement?.lastElementChild,
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  [current.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}
