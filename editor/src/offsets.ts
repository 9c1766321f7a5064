// The server counts code points. The editor counts UTF-16 units, and CRLF as one.

const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;
const ASTRAL_OR_CRLF = /[\u{10000}-\u{10ffff}]|\r\n/gu;

/** Turns the server's offsets into `text` into the editor's. */
export function toUnits(text: string): (offset: number) => number {
  const astral = [...text.matchAll(ASTRAL)].map((match, before) => match.index - before);
  return (offset) => offset + countBelow(astral, offset);
}

/** Turns the editor's offsets into the server's, for a `text` as the server sent it. */
export function toCodePoints(text: string): (offset: number) => number {
  const astral: number[] = [];
  const lineEnds: number[] = [];
  for (const match of text.matchAll(ASTRAL_OR_CRLF)) {
    (match[0] === "\r\n" ? lineEnds : astral).push(match.index - lineEnds.length);
  }
  return (offset) => offset - countBelow(astral, offset) + countBelow(lineEnds, offset);
}

function countBelow(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
