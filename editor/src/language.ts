import { changeSettings, settings } from "./settings";
import { WORDS } from "./words";

export type Phrase = Record<"bn" | "en", string>;
export type Key = keyof typeof WORDS;

const listeners: (() => void)[] = [];

export const pick = (phrase: Phrase) => phrase[settings.language];

/** The wording for `key`, with `{0}`, `{1}` and so on filled in. */
export function say(key: Key, ...values: (number | string)[]): string {
  const [bn, en] = WORDS[key];
  const locale = pick({ bn: "bn-BD", en: "en" });
  return pick({ bn, en }).replace(/\{(\d)\}/g, (_, index) => values[index]!.toLocaleString(locale));
}

export function onLanguageChange(listener: () => void): void {
  listeners.push(listener);
}

export function setLanguage(language: keyof Phrase): void {
  changeSettings({ language });
  document.documentElement.lang = language;
  document.title = say("title");
  for (const node of document.querySelectorAll<HTMLElement>("[data-say]")) {
    node.textContent = say(node.dataset.say as Key);
  }
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) {
    node.setAttribute("aria-label", say(node.dataset.label as Key));
    if (node instanceof HTMLButtonElement) node.title = say(node.dataset.label as Key);
  }
  listeners.forEach((listener) => listener());
}
