// What a card says about a sentence, a word or a proposed edit, and moving between them.
import { isolateHistory } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import { type EditorView, repositionTooltips } from "@codemirror/view";
import { card, openCard } from "./card";
import { button, element } from "./dom";
import { type Finding, findings } from "./highlights";
import { type Key, pick, say } from "./language";
import { toUnits } from "./offsets";
import { decide, isOpen, isReviewing, type Proposal, proposals } from "./proposals";
import { ask, type Sentence, type Simplification } from "./server";
import { settings } from "./settings";

const MOST_WORDS = 6;

/** Opens the card for what stands at `at`. Only the keyboard asks about an easy sentence. */
export function explain(view: EditorView, at: number, byKeyboard: boolean): boolean {
  const { state } = view;
  const proposal = proposals(state, at, at).at(-1);
  if (proposal) {
    openCard(view, proposal.from, proposalCard(view, proposal, byKeyboard), byKeyboard);
    return true;
  }
  const around = findings(state, "sentences", at, at).at(-1);
  const word = isReviewing(state) ? undefined : findings(state, "words", at, at).at(-1);
  const sections = word ? [wordSection(view, word, around ?? word)] : [];
  if (around?.sentence && (around.sentence.label === "complex" || (byKeyboard && !word))) {
    sections.push(sentenceSection(around.sentence));
  }
  if (sections.length) openCard(view, word?.from ?? at, sections, byKeyboard);
  return sections.length > 0;
}

/** Goes to the next or previous proposal or, outside a review, to the next thing that is hard. */
export function step(view: EditorView, direction: 1 | -1): boolean {
  const { state } = view;
  const caret = state.field(card)?.pos ?? state.selection.main.head - direction / 2;
  const stops = stopsIn(state).sort((a, b) => direction * (a - b));
  const next = stops.find((stop) => direction * (stop - caret) > 0) ?? stops[0];
  return next !== undefined && explain(view, next, true);
}

function stopsIn(state: EditorState): number[] {
  const hard = findings(state, "sentences").filter(({ sentence }) => sentence?.label === "complex");
  const stops = isReviewing(state) ? proposals(state) : [...hard, ...findings(state, "words")];
  return stops.map(({ from }) => from);
}

function section(title: Key, className: string, ...content: (Node | string)[]): HTMLElement {
  return element("section", {}, element("h3", { className }, say(title)), ...content);
}

const bangla = (text: string, className = "") => element("span", { lang: "bn", className }, text);

function sentenceSection({ label, reasons }: Sentence): HTMLElement {
  const items = reasons.map(({ message, words }) => {
    const more = words.length > MOST_WORDS ? " …" : "";
    const examples = bangla(words.slice(0, MOST_WORDS).join(", ") + more, "words");
    return element("li", {}, pick(message), ...(words.length ? [examples] : []));
  });
  return section(label, `is-${label}`, element("ul", {}, ...items));
}

function wordSection(view: EditorView, word: Finding, around: Finding): HTMLElement {
  const named = element(
    "p",
    { className: "change" },
    bangla(view.state.sliceDoc(word.from, word.to)),
  );
  const choices = element("div", { className: "choices" });
  const instead = element("p", { className: "or" }, say("instead"));
  const offer = (from: number, to: number, texts: string[]) => {
    const replace = (insert: string) => () => {
      view.dispatch({ changes: { from, to, insert }, annotations: isolateHistory.of("full") });
      view.focus();
    };
    choices.append(...texts.map((text) => button(bangla(text), replace(text), "option")));
  };
  const { marker } = word;
  if (marker) {
    if (marker.suggestion) offer(word.from, word.to, [marker.suggestion]);
    return section(
      "stray",
      "is-stray",
      named,
      element("p", {}, say(marker.register)),
      instead,
      choices,
    );
  }
  const text = view.state.sliceDoc(around.from, around.to);
  const convert = toUnits(text);
  const { reader, region } = settings;
  // Plainer words are a courtesy: the card is complete without them.
  ask<Simplification>("simplify", { text, reader, region }).then(
    ({ edits, suggestions }) => {
      for (const { start, end, kind, original, ...edit } of [...edits, ...suggestions]) {
        const [from, to] = [around.from + convert(start), around.from + convert(end)];
        if (kind === "split" || from >= word.to || to <= word.from) continue;
        const texts = [edit.replacement, ...edit.alternatives];
        offer(from, to, [...new Set(texts.filter((plainer) => plainer !== original))]);
      }
      repositionTooltips(view);
    },
    () => {},
  );
  return section("hard", "is-hard", named, element("p", {}, say("hardWhy")), instead, choices);
}

function proposalCard(view: EditorView, proposal: Proposal, goOn: boolean): Node[] {
  const { original, replacement, alternatives, kind } = proposal.edit;
  const choose = (text: string) => () => {
    decide(view, [proposal], () => text);
    if (!(goOn && step(view, 1))) view.focus();
  };
  const open = isOpen(proposal);
  const others = alternatives
    .filter((text) => text !== original && text !== replacement)
    .map((text) => button(bangla(text), choose(text), "option"));
  const choices = element("div", { className: "choices" }, ...others);
  const reject = button(say(open ? "keep" : "reject"), choose(original));
  const change = element("p", { className: "change" }, bangla(original, "before"));
  if (open) {
    const actions = element("div", { className: "choices" }, reject);
    const title = kind === "word" ? "hard" : kind;
    return [section(title, "", change, element("p", {}, say("yourChoice")), choices, actions)];
  }
  change.append(bangla(replacement, "after"));
  const accept = button(say("accept"), choose(replacement), "primary");
  const actions = element("div", { className: "choices" }, accept, reject);
  const rest = others.length ? [element("p", { className: "or" }, say("orElse")), choices] : [];
  return [section(kind, "", change, actions, ...rest)];
}
