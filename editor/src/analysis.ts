// Analyses a text by asking the server only about the blocks that it has not seen.
import type { Text } from "@codemirror/state";
import { type Block, splitBlocks } from "./blocks";
import { toUnits } from "./offsets";
import { ask, type BlockReport, type Summary } from "./server";

export interface Analysis {
  /** The offsets in each report are UTF-16 units from its block's start. */
  blocks: { from: number; report: BlockReport }[];
  summary: Summary;
}

const BATCH_CHARACTERS = 30_000;
const SPARE_CHARACTERS = 500_000;
// Under review, a text is analysed as it was, as it is and as it would be.
const VERSIONS = 3;

let cache = { reader: "", reports: new Map<string, BlockReport>(), characters: 0 };

export async function analyse(doc: Text, reader: string): Promise<Analysis> {
  if (cache.reader !== reader || cache.characters > VERSIONS * doc.length + SPARE_CHARACTERS) {
    cache = { reader, reports: new Map(), characters: 0 };
  }
  const known = cache;
  const blocks = splitBlocks(doc);
  for (const texts of batches(blocks.filter(({ text }) => !known.reports.has(text)))) {
    const reports = await ask<BlockReport[]>("blocks", { texts, reader });
    texts.forEach((text, index) => {
      known.reports.set(text, inUnits(reports[index]!, text));
      known.characters += text.length;
    });
  }
  const placed = blocks.map(({ from, text }) => ({ from, report: known.reports.get(text)! }));
  const tally: number[] = [];
  for (const { report } of placed) {
    report.tally.forEach((value, index) => (tally[index] = (tally[index] ?? 0) + value));
  }
  return { blocks: placed, summary: await ask<Summary>("summary", { tally, reader }) };
}

function* batches(blocks: Block[]): Generator<string[]> {
  let [batch, size] = [[] as string[], 0];
  for (const text of new Set(blocks.map((block) => block.text))) {
    batch.push(text);
    size += text.length;
    if (size >= BATCH_CHARACTERS || batch.length >= 500) {
      yield batch;
      [batch, size] = [[], 0];
    }
  }
  if (batch.length) yield batch;
}

function inUnits(report: BlockReport, text: string): BlockReport {
  const convert = toUnits(text);
  for (const span of [...report.sentences, ...report.hard_words, ...report.markers]) {
    [span.start, span.end] = [convert(span.start), convert(span.end)];
  }
  return report;
}
