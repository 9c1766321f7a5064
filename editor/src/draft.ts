// Keeps the text in the browser's storage, and the same in every open tab.
import { Annotation } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { debounced } from "./dom";
import { say } from "./language";
import { clearNotice, showNotice } from "./notices";
import { DRAFT_KEY, recall, remember } from "./settings";

const fromOtherTab = Annotation.define<boolean>();

export const savedDraft = () => recall(DRAFT_KEY) ?? "";

export const draftSaving = ViewPlugin.define((view: EditorView) => {
  let unsaved = false;
  const save = () => {
    if (!unsaved) return;
    unsaved = !remember(DRAFT_KEY, view.state.doc.toString());
    if (unsaved) showNotice("draft", () => [say("notSaved")], "warning");
    else clearNotice("draft");
  };
  const saveSoon = debounced(save, 400);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== DRAFT_KEY || newValue === null || unsaved) return;
    const changes = { from: 0, to: view.state.doc.length, insert: newValue };
    view.dispatch({ changes, annotations: fromOtherTab.of(true) });
  });
  return {
    update({ transactions }) {
      if (!transactions.some((one) => one.docChanged && !one.annotation(fromOtherTab))) return;
      unsaved = true;
      saveSoon();
    },
  };
});
