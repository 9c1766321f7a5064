// Builds the text area and connects it to the rest of the page.
import * as commands from "@codemirror/commands";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, placeholder, tooltips, type ViewUpdate } from "@codemirror/view";
import { card, closeCard } from "./card";
import { byId, debounced } from "./dom";
import { draftSaving, savedDraft } from "./draft";
import { exampleButtons } from "./examples";
import { explain, step } from "./explain";
import { Files } from "./files";
import { highlights, paint } from "./highlights";
import { onLanguageChange, say, setLanguage } from "./language";
import { compositionOver, keepAnalysed } from "./live";
import { proposalTracking } from "./proposals";
import { Review } from "./review";
import { changeSettings, READERS, settings } from "./settings";
import { drawStrip } from "./strip";
import { BANGLA_CLASSES } from "./words";

const AGE_OVER_CLASS = 5;
const wording = new Compartment();

const view: EditorView = new EditorView({
  parent: byId("text"),
  doc: savedDraft(),
  extensions: [
    commands.history(),
    keymap.of([
      { key: "Alt-Enter", run: () => explain(view, view.state.selection.main.head, true) },
      { key: "Escape", run: closeCard },
      ...commands.standardKeymap,
      ...commands.historyKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ lang: "bn" }),
    EditorView.domEventHandlers({
      click: (event) => {
        const { empty, head } = view.state.selection.main;
        const marked = (event.target as Element).closest(".cm-line span, .cm-line ins");
        if (empty && marked && !view.composing) explain(view, head, false);
      },
    }),
    EditorView.updateListener.of(onUpdate),
    tooltips({ parent: document.body, tooltipSpace: () => roomForCards() }),
    wording.of([]),
    highlights,
    proposalTracking,
    card,
    draftSaving,
  ],
});

const review = new Review(view);
const files = new Files({ view, replaceText, unaccepted: () => review.definite().length });
const redrawStrip = () => drawStrip(byId("strip"), view);

const refresh = keepAnalysed({
  text: () => view.state.doc,
  ready: () => compositionOver(view),
  show(analysis) {
    paint(view, analysis);
    redrawStrip();
    byId("summary").innerHTML = analysis.summary.panel;
    byId("level-now").innerHTML = byId("level-brief").innerHTML = analysis.summary.headline;
    byId("panel").ariaBusy = "false";
  },
});

function onUpdate(update: ViewUpdate): void {
  review.update(update);
  files.update(update);
  if (update.docChanged) reanalyse();
  if (update.transactions.length) showAvailableTools();
}

function reanalyse(): void {
  byId("panel").ariaBusy = "true";
  refresh();
}

function showAvailableTools(): void {
  const { state } = view;
  document.body.classList.toggle("empty", state.doc.length === 0);
  const available = {
    undo: commands.undoDepth(state),
    redo: commands.redoDepth(state),
    simplify: state.doc.length,
    copy: state.doc.length,
    clear: state.doc.length,
  };
  for (const [id, count] of Object.entries(available)) {
    byId<HTMLButtonElement>(id).disabled = count === 0;
  }
}

function replaceText(insert: string): void {
  review.end();
  files.forget();
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    annotations: commands.isolateHistory.of("full"),
    scrollIntoView: true,
  });
}

function roomForCards() {
  const { right } = byId("text").getBoundingClientRect();
  return { left: 8, top: 8, right: right - 8, bottom: document.documentElement.clientHeight - 8 };
}

function showWording(): void {
  const options = READERS.map((reader, index) => {
    const [name, grade] = [BANGLA_CLASSES[index], index + 1];
    const label = name ? say("readerClass", name, grade + AGE_OVER_CLASS, grade) : say("adult");
    return new Option(label, reader, false, reader === settings.reader);
  });
  byId("reader").replaceChildren(...options);
  const label = EditorView.contentAttributes.of({ "aria-label": say("text") });
  view.dispatch({ effects: wording.reconfigure([label, placeholder(say("placeholder"))]) });
  redrawStrip();
}

byId("examples").append(...exampleButtons(replaceText));
byId("undo").onclick = () => commands.undo(view);
byId("redo").onclick = () => commands.redo(view);
byId("clear").onclick = () => {
  replaceText("");
  view.focus();
};
byId("language").onclick = () => setLanguage(settings.language === "bn" ? "en" : "bn");
byId("reader").onchange = () => {
  changeSettings({ reader: byId<HTMLSelectElement>("reader").value });
  reanalyse();
  review.refresh();
};
byId("brief").onclick = () => {
  byId("brief").ariaExpanded = `${document.body.classList.toggle("panel-open")}`;
};
addEventListener("keydown", (event) => {
  if (event.key === "Escape") byId<HTMLDetailsElement>("downloads").open = false;
  if (event.key === "F8" && step(view, event.shiftKey ? -1 : 1)) event.preventDefault();
});
addEventListener("click", ({ target }) => {
  const menu = byId<HTMLDetailsElement>("downloads");
  if (!menu.contains(target as Node)) menu.open = false;
});
new ResizeObserver(debounced(redrawStrip, 100)).observe(byId("strip"));

onLanguageChange(showWording);
setLanguage(settings.language);
reanalyse();
