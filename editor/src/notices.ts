// Messages above the text: at most one for each topic.
import { button, byId, element } from "./dom";
import { onLanguageChange, pick, say } from "./language";
import { Refused, Unreachable } from "./server";

type Topic = "server" | "draft" | "file" | "action";
type Content = () => (Node | string)[];

const shown = new Map<Topic, { node: HTMLElement; fill: () => void }>();
onLanguageChange(() => shown.forEach(({ fill }) => fill()));

/** `content` is called again when the language changes. */
export function showNotice(topic: Topic, content: Content, tone = ""): HTMLElement {
  clearNotice(topic);
  const node = element("div", { className: `notice ${tone}` });
  const fill = () => {
    const close = button("×", () => clearNotice(topic), "quiet");
    close.setAttribute("aria-label", say("close"));
    node.replaceChildren(element("div", {}, ...content()), close);
  };
  fill();
  shown.set(topic, { node, fill });
  byId("notices").append(node);
  return node;
}

export function showBriefly(content: Content): void {
  const node = showNotice("action", content);
  setTimeout(() => node.isConnected && clearNotice("action"), 5000);
}

export function clearNotice(topic: Topic): void {
  shown.get(topic)?.node.remove();
  shown.delete(topic);
}

export function reportFailure(error: unknown): void {
  if (error instanceof Refused) showNotice("action", () => [pick(error.reason)], "warning");
  else if (!(error instanceof Unreachable)) throw error;
  else if (!shown.has("server")) showNotice("server", () => [say("offline")], "warning");
}
