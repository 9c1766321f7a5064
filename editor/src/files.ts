// Text in and out: opening and dropping files, copying and downloading.
import { ChangeSet, type Text } from "@codemirror/state";
import type { EditorView, ViewUpdate } from "@codemirror/view";
import { button, byId, element } from "./dom";
import { onLanguageChange, type Phrase, pick, say } from "./language";
import { clearNotice, reportFailure, showBriefly, showNotice } from "./notices";
import { toCodePoints } from "./offsets";
import { ask, type OpenedFile, post, Refused } from "./server";
import { settings } from "./settings";

type Reading = "bijoy" | "ocr" | null;

/** An opened file whose format can take edits back, and all that has changed since. */
interface Source {
  file: File;
  reading: Reading;
  text: string;
  doc: Text;
  changes: ChangeSet;
}

interface Host {
  view: EditorView;
  replaceText(text: string): void;
  unaccepted(): number;
}

const SUFFIX = /\.[^.]*$/;

export class Files {
  private source: Source | null = null;
  private latestRequest = 0;

  constructor(private readonly host: Host) {
    const picker = byId<HTMLInputElement>("file");
    byId("open").onclick = () => picker.click();
    picker.onchange = () => {
      if (picker.files?.[0]) void this.open(picker.files[0], null);
      picker.value = "";
    };
    // Captured, so that the text area doesn't insert a dropped file's bytes itself.
    addEventListener("drop", (event) => this.drop(event), true);
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    byId("copy").onclick = () => this.copy();
    byId("as-text").onclick = () => this.save(".txt", async () => new Blob([this.text]));
    byId("as-opened").onclick = () => this.save(this.suffix, () => this.rewritten(this.source!));
    byId("as-report").onclick = () =>
      this.save(".html", async () => {
        const { reader, language } = settings;
        return (await post("report", { text: this.text, reader, language })).blob();
      });
    onLanguageChange(() => this.showFormats());
  }

  update({ changes, startState, transactions }: ViewUpdate): void {
    if (this.source) this.source.changes = this.source.changes.compose(changes);
    changes.iterChangedRanges((from, to) => {
      if (from === 0 && to === startState.doc.length) this.forget();
    });
    if (transactions.some((one) => one.isUserEvent("input.paste")) && mayBeBijoy(this.text)) {
      const convert = () => this.open(new File([this.text], "bijoy.txt"), "bijoy");
      showNotice("file", () => [
        element("p", {}, say("noBangla")),
        button(say("tryBijoy"), convert),
      ]);
    }
  }

  forget(): void {
    this.source = null;
    this.latestRequest++;
    clearNotice("file");
    this.showFormats();
  }

  private get text(): string {
    return this.host.view.state.doc.toString();
  }

  private get suffix(): string {
    return this.source?.file.name.match(SUFFIX)?.[0] ?? "";
  }

  private showFormats(): void {
    byId("as-opened").hidden = !this.source;
    byId("as-opened").textContent = say("asOpened", this.suffix);
  }

  private drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void this.open(file, null);
  }

  private async open(file: File, reading: Reading): Promise<void> {
    const request = ++this.latestRequest;
    showNotice("file", () => [say("reading"), " ", element("b", {}, file.name), "…"]);
    try {
      const { text, warnings, writable, may_be_bijoy } = await ask<OpenedFile>(
        "open",
        form(file, reading),
      );
      if (request !== this.latestRequest) return;
      this.host.replaceText(text);
      const { doc } = this.host.view.state;
      if (writable)
        this.source = { file, reading, text, doc, changes: ChangeSet.empty(doc.length) };
      this.showFormats();
      this.announce("opened", file, warnings, otherReadings(file, reading, may_be_bijoy));
    } catch (error) {
      if (request !== this.latestRequest) return;
      clearNotice("file");
      if (!(error instanceof Refused)) return reportFailure(error);
      this.announce("notOpened", file, [error.reason], otherReadings(file, reading, false));
    }
  }

  private announce(
    outcome: "opened" | "notOpened",
    file: File,
    notes: Phrase[],
    others: Reading[],
  ) {
    const content = () => [
      element("p", {}, say(outcome), " ", element("b", {}, file.name)),
      ...notes.map((note) => element("p", {}, pick(note))),
      ...others.map((other) =>
        button(say(other === "ocr" ? "tryOcr" : "tryBijoy"), () => this.open(file, other)),
      ),
    ];
    showNotice("file", content, notes.length ? "warning" : "");
  }

  private async rewritten({ file, reading, text, doc, changes }: Source): Promise<Blob> {
    const convert = toCodePoints(text);
    const edits: [number, number, string][] = [];
    changes.iterChanges((from, to, _from, _to, inserted) => {
      if (!inserted.eq(doc.slice(from, to)))
        edits.push([convert(from), convert(to), `${inserted}`]);
    }, true);
    if (doc.lines !== this.host.view.state.doc.lines) {
      showNotice("file", () => [say("paragraphsKept")], "warning");
    }
    const body = form(file, reading);
    body.set("edits", new Blob([JSON.stringify(edits)]));
    return (await post("rewrite", body)).blob();
  }

  private async save(suffix: string, contents: () => Promise<Blob>): Promise<void> {
    byId<HTMLDetailsElement>("downloads").open = false;
    const stem = this.source ? `${this.source.file.name.replace(SUFFIX, "")}-shohoj` : "shohoj";
    try {
      const href = URL.createObjectURL(await contents());
      element("a", { href, download: stem + suffix }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      if (this.host.unaccepted()) showBriefly(() => [this.leftOut()]);
    } catch (error) {
      reportFailure(error);
    }
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      showBriefly(() => [say("copied"), " ", this.leftOut()]);
    } catch {
      showBriefly(() => [say("notCopied")]);
    }
  }

  private leftOut(): string {
    const count = this.host.unaccepted();
    return count ? say("leftOut", count) : "";
  }
}

function form(file: File, reading: Reading): FormData {
  const body = new FormData();
  body.set("file", file);
  if (reading) body.set(reading, "true");
  return body;
}

const mayBeBijoy = (text: string) => /[a-z]/i.test(text) && !/\p{Script=Bengali}/u.test(text);

/** OCR is always on offer for a PDF, whose text may be garbled in ways that only a reader sees. */
function otherReadings(file: File, tried: Reading, bijoy: boolean): Reading[] {
  const fitting: Reading[] = [bijoy ? "bijoy" : null, /\.pdf$/i.test(file.name) ? "ocr" : null];
  return fitting.filter((reading) => reading && reading !== tried);
}
