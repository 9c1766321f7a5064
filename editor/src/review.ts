// Simplifying: the original beside the text under review, with the level of each.
import { type Extension, EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { byId, element } from "./dom";
import { step } from "./explain";
import { highlights, paint } from "./highlights";
import { onLanguageChange, pick, say } from "./language";
import { compositionOver, keepAnalysed } from "./live";
import { clearNotice, reportFailure, showNotice } from "./notices";
import { toUnits } from "./offsets";
import * as edits from "./proposals";
import { ask, type Simplification } from "./server";
import { changeSettings, settings } from "./settings";

const READ_ONLY: Extension = [
  highlights,
  EditorView.lineWrapping,
  EditorState.readOnly.of(true),
  EditorView.contentAttributes.of({ lang: "bn", "aria-labelledby": "original-title" }),
];

export class Review {
  private readonly original = new EditorView({ parent: byId("original") });
  private latestRequest = 0;
  private waiting = false;

  private readonly refreshOriginal = keepAnalysed({
    text: () => (this.active ? this.original.state.doc : null),
    show: (analysis) => {
      paint(this.original, analysis);
      byId("level-before").innerHTML = analysis.summary.headline;
    },
  });

  private readonly refreshProjection = keepAnalysed({
    text: () => {
      const changes = edits.changesFor(this.definite(), (edit) => edit.replacement);
      return changes.length ? this.view.state.changes(changes).apply(this.view.state.doc) : null;
    },
    show: ({ summary }) => (byId("level-projected").innerHTML = summary.headline),
  });

  constructor(private readonly view: EditorView) {
    byId("simplify").onclick = () => this.begin();
    byId("finish").onclick = () => {
      this.end();
      view.focus();
    };
    byId("previous").onclick = () => step(view, -1);
    byId("next").onclick = () => step(view, 1);
    byId("accept-all").onclick = () => {
      edits.decide(view, this.definite(), (edit) => edit.replacement);
      byId("finish").focus();
    };
    for (const name of ["mode", "region"] as const) {
      const picker = byId<HTMLSelectElement>(name);
      picker.value = settings[name];
      picker.onchange = () => {
        changeSettings({ [name]: picker.value });
        this.refresh();
      };
    }
    view.scrollDOM.addEventListener("scroll", () => this.active && this.followScroll());
    onLanguageChange(() => this.showProgress());
  }

  get active(): boolean {
    return edits.isReviewing(this.view.state);
  }

  /** The proposals that "accept all" takes. */
  definite(): edits.Proposal[] {
    return edits.proposals(this.view.state).filter((proposal) => !edits.isOpen(proposal));
  }

  update({ startState, state }: ViewUpdate): void {
    if (!edits.proposalsChanged(startState, state)) return;
    this.showProgress();
    this.refreshProjection();
  }

  /** Asks for new proposals, after a change of reader or options. */
  refresh(): void {
    if (!this.active) return;
    this.refreshOriginal();
    void this.request();
  }

  end(): void {
    document.body.classList.remove("reviewing");
    this.latestRequest++;
    this.refreshOriginal();
    this.view.dispatch({ effects: edits.propose.of(null), selection: this.view.state.selection });
  }

  private begin(): void {
    this.original.setState(EditorState.create({ doc: this.view.state.doc, extensions: READ_ONLY }));
    byId("level-before").replaceChildren();
    document.body.classList.add("reviewing");
    document.body.classList.remove("panel-open");
    this.view.dispatch({ effects: edits.propose.of([]), selection: this.view.state.selection });
    this.refresh();
    byId("next").focus();
  }

  private async request(): Promise<void> {
    const request = ++this.latestRequest;
    const { doc } = this.view.state;
    const { reader, region, mode } = settings;
    const text = doc.toString();
    const options = { reader, region, register_only: mode === "register", gloss: mode === "gloss" };
    this.waiting = true;
    this.showProgress();
    clearNotice("action");
    try {
      const result = await ask<Simplification>("simplify", { text, ...options });
      await compositionOver(this.view);
      if (request !== this.latestRequest) return;
      if (doc !== this.view.state.doc) return this.request();
      const convert = toUnits(text);
      const placed = [...result.edits, ...result.suggestions].map((edit) => ({
        from: convert(edit.start),
        to: convert(edit.end),
        edit,
      }));
      this.waiting = false;
      this.view.dispatch({ effects: edits.propose.of(placed) });
      this.showProgress();
      requestAnimationFrame(() => this.followScroll());
      if (result.warnings.length) {
        showNotice("action", () => result.warnings.map((one) => element("p", {}, pick(one))));
      }
    } catch (error) {
      if (request === this.latestRequest) this.end();
      reportFailure(error);
    }
  }

  private showProgress(): void {
    const all = edits.proposals(this.view.state);
    const open = all.filter(edits.isOpen).length;
    const definite = all.length - open;
    const counts = [definite && say("pending", definite), open && say("openChoices", open)];
    byId("progress").textContent = this.waiting
      ? say("working")
      : counts.filter(Boolean).join(" · ") || say("nonePending");
    byId<HTMLButtonElement>("accept-all").disabled = !definite;
    document.body.classList.toggle("has-edits", definite > 0);
    if (!definite) byId("level-projected").replaceChildren();
  }

  /** Keeps the same paragraph at the top of both panes. */
  private followScroll(): void {
    const { view, original } = this;
    const top = view.scrollDOM.scrollTop - view.documentPadding.top;
    const block = view.lineBlockAtHeight(top);
    const line = Math.min(view.state.doc.lineAt(block.from).number, original.state.doc.lines);
    const twin = original.lineBlockAt(original.state.doc.line(line).from);
    const yMargin = ((block.top - top) / block.height) * twin.height;
    original.dispatch({ effects: EditorView.scrollIntoView(twin.from, { y: "start", yMargin }) });
  }
}
