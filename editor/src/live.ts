import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { type Analysis, analyse } from "./analysis";
import { debounced } from "./dom";
import { clearNotice, reportFailure } from "./notices";
import { Unreachable } from "./server";
import { settings } from "./settings";

const PAUSE_MS = 200;
const RETRY_MS = 2000;

interface Subject {
  /** The text to analyse, or null while there is none. */
  text(): Text | null;
  show(analysis: Analysis): void;
  ready?(): Promise<void>;
}

/** Redrawing the line under an input method would break off the word being composed. */
export async function compositionOver(view: EditorView): Promise<void> {
  // On Android the text area gets no composition events, so there is none to wait for.
  while (view.composing) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
}

/**
 * Returns the function to call whenever the subject or the reader changes. One analysis runs at a
 * time, and it is shown only if nothing has changed since it began.
 */
export function keepAnalysed(subject: Subject): () => void {
  let [version, running] = [0, false];
  const soon = debounced(run, PAUSE_MS);
  const later = debounced(run, RETRY_MS);

  async function run(): Promise<void> {
    const text = running ? null : subject.text();
    if (!text) return;
    const began = version;
    running = true;
    try {
      const analysis = await analyse(text, settings.reader);
      clearNotice("server");
      await subject.ready?.();
      if (began === version) subject.show(analysis);
    } catch (error) {
      reportFailure(error);
      if (error instanceof Unreachable) later();
    } finally {
      running = false;
      if (began !== version) soon();
    }
  }

  return () => {
    version++;
    soon();
  };
}
