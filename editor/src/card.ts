// The one small card that opens under a word. Typing, moving the caret or Escape closes it.
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import { element } from "./dom";
import { say } from "./language";

const setCard = StateEffect.define<Tooltip | null>();

export const card = StateField.define<Tooltip | null>({
  create: () => null,
  update(open, transaction) {
    for (const effect of transaction.effects) if (effect.is(setCard)) return effect.value;
    return transaction.docChanged || transaction.selection ? null : open;
  },
  provide: (field) => showTooltip.from(field),
});

export function openCard(view: EditorView, at: number, content: Node[], focus: boolean): void {
  const dom = element("div", { className: "card", tabIndex: -1 }, ...content);
  dom.setAttribute("role", "dialog");
  dom.setAttribute("aria-label", say("details"));
  dom.onkeydown = (event) => {
    if (event.key === "Escape") closeCard(view);
  };
  const tooltip = { pos: at, create: () => ({ dom, offset: { x: -12, y: 8 }, resize: false }) };
  view.dispatch({
    selection: focus ? { anchor: at } : undefined,
    effects: [setCard.of(tooltip), EditorView.scrollIntoView(at, { yMargin: focus ? 90 : 5 })],
  });
  if (focus) (dom.querySelector("button") ?? dom).focus({ preventScroll: true });
}

export function closeCard(view: EditorView): boolean {
  if (!view.state.field(card)) return false;
  view.dispatch({ effects: setCard.of(null) });
  view.focus();
  return true;
}
