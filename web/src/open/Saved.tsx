import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { go } from "../app/route";
import { deleteSaved, game, resume, savedGames } from "../app/session";
import { filledCount, isSolved } from "../game/position";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { Dialog } from "../ui/Dialog";
import { PuzzleTile } from "./PuzzleTile";

const when = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short" });

export function Saved(): VNode {
  const [doomed, setDoomed] = useState<{ id: string; title: string }>();
  const { games, unreadable } = savedGames();
  const close = (): void => setDoomed(undefined);

  return (
    <>
      {unreadable.map(({ id, why, text }) => (
        <Callout key={id} tone="problem">
          <p>
            {why === "newer"
              ? "A game was saved by a newer version of this page, which can open it."
              : "A saved game is damaged."}{" "}
            Its data is kept until you delete it.
          </p>
          <details>
            <summary>Show the data</summary>
            <textarea class="code" aria-label="The stored data" readOnly rows={4} value={text} />
          </details>
          <Button onClick={() => setDoomed({ id, title: "The unreadable game" })}>Delete it</Button>
        </Callout>
      ))}
      <p class="muted">
        Every game is saved in this browser as you play.{games.length === 0 && " There is none yet."}
      </p>
      {games.length > 0 && (
        <ul class="tiles">
          {games.map(({ game: saved, savedAt }) => {
            const isOpen = saved.id === game.value.id;
            const state = isSolved(saved.position) ? "Solved" : `${filledCount(saved.position)} of 81 filled`;
            return (
              <li key={saved.id} class="saved-game">
                <PuzzleTile
                  title={saved.title}
                  note={`${state} · ${isOpen ? "open now" : when(savedAt)}`}
                  position={saved.position}
                  onClick={() => {
                    resume(saved);
                    go("/play");
                  }}
                />
                {!isOpen && (
                  <Button
                    look="quiet"
                    icon="close"
                    label={`Delete ${saved.title}`}
                    onClick={() => setDoomed(saved)}
                  />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {doomed && (
        <Dialog title="Delete this game?" onClose={close}>
          <p>{doomed.title} will be gone for good.</p>
          <Button
            look="primary"
            onClick={() => {
              deleteSaved(doomed.id);
              close();
            }}
          >
            Delete
          </Button>
        </Dialog>
      )}
    </>
  );
}
