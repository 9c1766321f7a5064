// The simplifier's edits, shown in the text until each is accepted or rejected. Both can be undone.
import { invertedEffects, isolateHistory } from "@codemirror/commands";
import { type EditorState, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { element } from "./dom";
import type { Edit } from "./server";

export interface Proposal {
  from: number;
  to: number;
  edit: Edit;
}

/** An open proposal has only alternatives: the simplifier left the choice to the user. */
export const isOpen = ({ edit }: Proposal) => edit.replacement === edit.original;

/** Replaces all proposals; null ends the review. */
export const propose = StateEffect.define<Proposal[] | null>();
const settle = StateEffect.define<Set<Edit>>();
const restore = StateEffect.define<Proposal[]>({
  map: (all, changes) =>
    all.map(({ from, to, edit }) => ({
      from: changes.mapPos(from, 1),
      to: changes.mapPos(to),
      edit,
    })),
});

class Replacement extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  eq(other: Replacement): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return element("ins", { className: this.text ? "proposed" : "choice" }, this.text);
  }

  ignoreEvent(): boolean {
    return false;
  }
}

function decorate(all: Proposal[]) {
  return all.flatMap((proposal) => {
    const { from, to, edit } = proposal;
    const open = isOpen(proposal);
    const adds = edit.kind === "gloss" && edit.replacement.startsWith(edit.original);
    const shown = open ? "" : edit.replacement.slice(adds ? edit.original.length : 0);
    const mark = Decoration.mark({ class: open ? "undecided" : adds ? "glossed" : "struck", edit });
    const widget = Decoration.widget({ widget: new Replacement(shown), side: -1, edit });
    return from < to ? [mark.range(from, to), widget.range(to)] : [widget.range(to)];
  });
}

const field = StateField.define<DecorationSet | null>({
  create: () => null,
  update(set, transaction) {
    for (const effect of transaction.effects) {
      if (effect.is(propose)) return effect.value && Decoration.set(decorate(effect.value), true);
    }
    if (!set) return null;
    const gone = new Set(endedBy(transaction).map(({ edit }) => edit));
    if (gone.size) set = set.update({ filter: (_from, _to, { spec }) => !gone.has(spec.edit) });
    set = set.map(transaction.changes);
    for (const effect of transaction.effects) {
      if (!effect.is(restore)) continue;
      const present: DecorationSet = set;
      const fitting = effect.value.filter(
        ({ from, to, edit }) =>
          transaction.newDoc.sliceString(from, to) === edit.original &&
          !within(present, from, to).some((other) => other.from < to && other.to > from),
      );
      set = set.update({ add: decorate(fitting), sort: true });
    }
    return set;
  },
  provide: (self) => EditorView.decorations.from(self, (set) => set ?? Decoration.none),
});

/** The proposals that a transaction settles or types over, placed as they were before it. */
function endedBy(transaction: Transaction): Proposal[] {
  const state = transaction.startState;
  const ended = new Map<Edit, Proposal>();
  for (const effect of transaction.effects) {
    if (!effect.is(settle)) continue;
    for (const proposal of proposals(state)) {
      if (effect.value.has(proposal.edit)) ended.set(proposal.edit, proposal);
    }
  }
  // Typing at the edge of a word makes it another word.
  const typed = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  transaction.changes.iterChangedRanges((from, to) => {
    for (const proposal of proposals(state, from, to)) {
      if (typed || (proposal.from < to && proposal.to > from)) ended.set(proposal.edit, proposal);
    }
  });
  return [...ended.values()];
}

function undoing(transaction: Transaction): StateEffect<unknown>[] {
  const ended = endedBy(transaction);
  const restored = transaction.effects.flatMap((effect) =>
    effect.is(restore) ? effect.value : [],
  );
  return [
    ...(ended.length ? [restore.of(ended)] : []),
    ...(restored.length ? [settle.of(new Set(restored.map(({ edit }) => edit)))] : []),
  ];
}

export const proposalTracking = [field, invertedEffects.of(undoing)];

function within(set: DecorationSet, start: number, end: number): Proposal[] {
  const found = new Map<Edit, Proposal>();
  set.between(start, end, (_from, to, { spec: { edit } }) => {
    found.set(edit, { from: to - edit.original.length, to, edit });
  });
  return [...found.values()].sort((a, b) => a.from - b.from);
}

export function proposals(state: EditorState, from = 0, to = state.doc.length): Proposal[] {
  return within(state.field(field) ?? Decoration.none, from, to);
}

export const isReviewing = (state: EditorState) => state.field(field) !== null;

export function proposalsChanged(before: EditorState, after: EditorState): boolean {
  return before.field(field) !== after.field(field);
}

/** Settles each proposal with the text that `choose` gives it; its original rejects it. */
export function decide(view: EditorView, all: Proposal[], choose: (edit: Edit) => string): void {
  view.dispatch({
    changes: changesFor(all, choose),
    effects: settle.of(new Set(all.map(({ edit }) => edit))),
    annotations: isolateHistory.of("full"),
  });
}

export function changesFor(all: Proposal[], choose: (edit: Edit) => string) {
  return all
    .filter(({ edit }) => choose(edit) !== edit.original)
    .map(({ from, to, edit }) => ({ from, to, insert: choose(edit) }));
}
