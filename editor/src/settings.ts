// What the browser remembers between visits. Storage may be full or switched off.

const VERSION = 1;
const SETTINGS_KEY = `shohoj.settings.v${VERSION}`;
export const DRAFT_KEY = `shohoj.draft.v${VERSION}`;

export const READERS = [...Array.from({ length: 12 }, (_, index) => `class-${index + 1}`), "adult"];

export const settings = {
  language: "bn" as "bn" | "en",
  reader: "class-5",
  region: "bd",
  mode: "all",
};

try {
  Object.assign(settings, JSON.parse(recall(SETTINGS_KEY) ?? "{}"));
} catch {
  // Damaged settings give way to the defaults.
}

export function changeSettings(changes: Partial<typeof settings>): void {
  remember(SETTINGS_KEY, JSON.stringify(Object.assign(settings, changes)));
}

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
