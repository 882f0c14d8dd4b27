import { type ComponentChild, createElement, type VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { cellsNamed } from "../game/geometry";
import { spotlight } from "./spotlight";

interface MentionProps {
  /** Such as `r4c5` or `b9`. */
  name: string;
  words: string;
  hue?: string;
}

export function Mention({ name, words, hue = "" }: MentionProps): VNode {
  const cells = useMemo(() => cellsNamed(name), [name]);
  const light = (): void => {
    spotlight.value = cells;
  };
  const dim = (): void => {
    if (spotlight.peek() === cells) spotlight.value = [];
  };
  useEffect(() => dim, [cells]);
  // A tap focuses it, so it stays lit when the finger has gone.
  return (
    <span
      class={`mention ${hue}`}
      tabIndex={0}
      onPointerEnter={light}
      onFocus={light}
      onBlur={dim}
      onPointerLeave={({ currentTarget }) => {
        if (currentTarget !== document.activeElement) dim();
      }}
    >
      {words}
    </span>
  );
}

const KEPT_ELEMENTS = ["p", "ul", "li", "span"];

/** Takes over the words, the structure and the colours, and nothing that could act. */
function fromNode(node: Node): ComponentChild {
  if (!(node instanceof HTMLElement) || !KEPT_ELEMENTS.includes(node.localName)) return node.textContent;
  const name = node.dataset.cell ?? node.dataset.house;
  if (name) return <Mention name={name} words={node.textContent} hue={node.className} />;
  return createElement(node.localName, { class: node.className }, ...[...node.childNodes].map(fromNode));
}

const fromHtml = (html: string): ComponentChild[] =>
  [...new DOMParser().parseFromString(html, "text/html").body.childNodes].map(fromNode);

const MENTION = /\b(r[1-9]c[1-9]|(?:[Rr]ow|[Cc]olumn|[Bb]ox) [1-9])\b/;

/** Hints and diagnoses come as plain sentences. */
function fromText(text: string): ComponentChild[] {
  const shortName = (words: string): string => words.toLowerCase().replace(/^(.)\w+ /, "$1");
  return text
    .split("\n")
    .map((line, index) => (
      <p key={index}>
        {line
          .split(MENTION)
          .map((words, part) =>
            part % 2 ? <Mention key={part} name={shortName(words)} words={words} /> : words,
          )}
      </p>
    ));
}

/** Sentences in which each cell and house lights up on the board. `html` is the engine's; `text` is plain. */
export function Prose({ html, text = "" }: { html?: string; text?: string }): VNode {
  const content = useMemo(() => (html === undefined ? fromText(text) : fromHtml(html)), [html, text]);
  return (
    <div key={html ?? text} class="prose">
      {content}
    </div>
  );
}
