import essay from "../../examples/essay.txt";
import news from "../../examples/news.txt";
import notice from "../../examples/notice.txt";
import classic from "../../examples/sadhu.txt";
import story from "../../examples/story.txt";
import { button, element } from "./dom";
import type { Key } from "./language";

export function exampleButtons(choose: (text: string) => void): HTMLElement[] {
  return Object.entries({ story, essay, news, notice, classic }).map(([kind, text]) => {
    const title = element("b", { lang: "bn" }, text.slice(0, text.indexOf("\n")));
    const label = element("small");
    label.dataset.say = kind as Key;
    return button(element("span", {}, label, title), () => choose(text), "example");
  });
}
