import type { VNode } from "preact";

import { OfflineCard } from "../app/OfflineCard";
import { route } from "../app/route";
import { startPlaying } from "../app/session";
import { digitsFromLine, freshPosition } from "../game/position";
import { Daily } from "./Daily";
import { EXAMPLES } from "./examples";
import { Generate } from "./Generate";
import { ImageSource } from "./ImageSource";
import { Paste } from "./Paste";
import { PuzzleTile } from "./PuzzleTile";
import { Saved } from "./Saved";
import { TypeIn } from "./TypeIn";

function Levels(): VNode {
  return (
    <>
      <Daily />
      <Generate />
      <h2>On this device</h2>
      <OfflineCard />
    </>
  );
}

function Examples(): VNode {
  return (
    <ul class="tiles">
      {EXAMPLES.map(({ title, note, puzzle }) => {
        const position = freshPosition(digitsFromLine(puzzle));
        return (
          <li key={title}>
            <PuzzleTile
              title={title}
              note={note}
              position={position}
              onClick={() => startPlaying(title, position, { source: { kind: "example" } })}
            />
          </li>
        );
      })}
    </ul>
  );
}

const SOURCES = [
  { id: "generate", name: "Levels", Content: Levels },
  { id: "examples", name: "Examples", Content: Examples },
  { id: "paste", name: "Paste", Content: Paste },
  { id: "image", name: "Image", Content: ImageSource },
  { id: "type", name: "Type", Content: TypeIn },
  { id: "saved", name: "Saved", Content: Saved },
] as const;

export function NewView(): VNode {
  const current = SOURCES.find(({ id }) => id === route.value.part) ?? SOURCES[0];
  return (
    <div class="page stack">
      <h1>New puzzle</h1>
      <nav class="tabs" aria-label="Source of the puzzle">
        {SOURCES.map(({ id, name }) => (
          <a key={id} href={`#/new/${id}`} aria-current={id === current.id ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <current.Content />
    </div>
  );
}
