// The colours and underlines of an analysis, which follow the text until the next one arrives.
import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Analysis } from "./analysis";
import type { Marker, Sentence, Span } from "./server";

export interface Finding {
  from: number;
  to: number;
  sentence?: Sentence;
  marker?: Marker;
}

type Layers = Record<"sentences" | "words", DecorationSet>;

const HARD_WORD = Decoration.mark({ class: "hard" });
const repaint = StateEffect.define<Layers>();

export const highlights = StateField.define<Layers>({
  create: () => ({ sentences: Decoration.none, words: Decoration.none }),
  update: ({ sentences, words }, { changes, effects }) =>
    effects.find((effect) => effect.is(repaint))?.value ?? {
      sentences: sentences.map(changes),
      words: words.map(changes),
    },
  provide: (field) => [
    EditorView.decorations.from(field, (layers) => layers.words),
    EditorView.outerDecorations.from(field, (layers) => layers.sentences),
  ],
});

export function paint(view: EditorView, { blocks, summary }: Analysis): void {
  const sentences: Range<Decoration>[] = [];
  const words: Range<Decoration>[] = [];
  for (const { from, report } of blocks) {
    const place = (mark: Decoration, span: Span) => mark.range(from + span.start, from + span.end);
    for (const sentence of report.sentences) {
      sentences.push(place(Decoration.mark({ class: sentence.label, sentence }), sentence));
    }
    const strays = report.markers.filter((marker) => marker.register === summary.stray_register);
    const taken = new Set(strays.map((marker) => marker.start));
    for (const marker of strays) {
      words.push(place(Decoration.mark({ class: "stray", marker }), marker));
    }
    for (const word of report.hard_words) {
      if (!taken.has(word.start)) words.push(place(HARD_WORD, word));
    }
  }
  const layers = { sentences: Decoration.set(sentences), words: Decoration.set(words, true) };
  view.dispatch({ effects: repaint.of(layers) });
}

export function findings(
  state: EditorState,
  layer: keyof Layers,
  start = 0,
  end = state.doc.length,
): Finding[] {
  const found: Finding[] = [];
  state.field(highlights)[layer].between(start, end, (from, to, { spec }) => {
    found.push({ from, to, sentence: spec.sentence, marker: spec.marker });
  });
  return found;
}
