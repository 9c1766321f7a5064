import type { Text } from "@codemirror/state";

export interface Block {
  from: number;
  text: string;
}

const ENDS_SENTENCE = /[\p{L}\p{M}] ?[।॥?!]\s*$/u;
const HAS_WORD = /[\p{L}\p{M}]{4}/u;
const isBlank = (line = "") => line.trim() === "";

/**
 * Cuts a text into runs of lines that hold the same sentences alone as together.
 *
 * Whether a bare line break ends a sentence depends on the lengths of the lines on both sides, so
 * a cut falls only where neither the line before it nor the line after it ends in such a break.
 */
export function splitBlocks(doc: Text): Block[] {
  const lines = doc.toJSON();
  const blocks: Block[] = [];
  let [from, first, position, previousClosed] = [0, 0, 0, false];
  lines.forEach((line, index) => {
    if (!isBlank(line)) {
      const closed = isBlank(lines[index + 1]) || ENDS_SENTENCE.test(line.slice(-40));
      if (previousClosed && closed && HAS_WORD.test(line)) {
        blocks.push({ from, text: lines.slice(first, index).join("\n") });
        [from, first] = [position, index];
      }
      previousClosed = closed;
    }
    position += line.length + 1;
  });
  return [...blocks, { from, text: lines.slice(first).join("\n") }];
}
