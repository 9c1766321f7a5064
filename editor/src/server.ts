// The server's routes. All offsets here are in code points.
import type { Phrase } from "./language";

export interface Span {
  start: number;
  end: number;
}

export interface Reason {
  message: Phrase;
  words: string[];
}

export interface Sentence extends Span {
  difficulty: number;
  label: "simple" | "complex";
  reasons: Reason[];
}

export interface Marker extends Span {
  register: "sadhu" | "cholito";
  suggestion: string;
}

export interface BlockReport {
  sentences: Sentence[];
  hard_words: Span[];
  markers: Marker[];
  tally: number[];
}

/** `panel` and `headline` are HTML in both languages, and hold none of the user's text. */
export interface Summary {
  panel: string;
  headline: string;
  stray_register: Marker["register"] | null;
}

export interface Edit extends Span {
  original: string;
  replacement: string;
  kind: "register" | "spelling" | "word" | "gloss" | "split";
  alternatives: string[];
}

export interface Simplification {
  edits: Edit[];
  suggestions: Edit[];
  warnings: Phrase[];
}

export interface OpenedFile {
  text: string;
  warnings: Phrase[];
  may_be_bijoy: boolean;
  writable: boolean;
}

export class Unreachable extends Error {}

export class Refused extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.en);
  }
}

export async function post(route: string, body: object): Promise<Response> {
  const request =
    body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`editor/${route}`, { method: "POST", ...request }).catch(() => {
    throw new Unreachable();
  });
  if (response.ok) return response;
  const { detail, bangla } = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Refused({ en: detail, bn: bangla ?? detail });
}

export async function ask<Answer>(route: string, body: object): Promise<Answer> {
  return (await post(route, body)).json();
}
