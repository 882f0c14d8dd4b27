import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

interface Copying {
  /** For the field that shows the text. It is selected if the browser will not copy. */
  readonly field: RefObject<HTMLTextAreaElement | null>;
  readonly copy: () => void;
  /** What came of copying this text, in words. */
  readonly outcome: string;
}

/** `noun` is what the text is called, such as `link`. */
export function useCopy(text: string, noun: string): Copying {
  const [last, setLast] = useState<{ text: string; outcome: string }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "Copied." });
    } catch {
      field.current?.select();
      setLast({
        text,
        outcome: `The browser would not copy it. The ${noun} is selected: copy it from there.`,
      });
    }
  };
  return { field, copy: () => void copy(), outcome: last?.text === text ? last.outcome : "" };
}
