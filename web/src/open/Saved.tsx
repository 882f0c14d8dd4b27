import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { goOnWith, savedGames } from "../app/session";
import { SPARE_GAMES_KEPT } from "../game/shelf";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { FileButton } from "./FileButton";
import { GameTile } from "./GameTile";
import { PagedList, topOfList } from "./PagedList";
import { DeleteDialog, ImportDialog, RenameDialog } from "./SavedDialogs";
import { exportGames, importGames } from "./transfer";

const place = topOfList();

export function Saved(): VNode {
  const [question, setQuestion] = useState<{ Ask: typeof DeleteDialog; id: string; title: string }>();
  const { games, unreadable } = savedGames();

  return (
    <>
      <div class="row">
        <Button icon="share" onClick={exportGames}>
          Export all
        </Button>
        <FileButton icon="file" onChoose={importGames}>
          Import
        </FileButton>
      </div>
      {unreadable.map(({ id, why, text }) => (
        <Callout key={id} tone="problem">
          <p>
            {why === "newer"
              ? "A game was saved by a newer version of this page, which can open it."
              : "A saved game is damaged."}{" "}
            Its data is kept until you delete it, but is not exported.
          </p>
          <details>
            <summary>Show the data</summary>
            <textarea class="code" aria-label="The stored data" readOnly rows={4} value={text} />
          </details>
          <Button onClick={() => setQuestion({ Ask: DeleteDialog, id, title: "The unreadable game" })}>
            Delete it
          </Button>
        </Callout>
      ))}
      {games.length > 0 && (
        <PagedList items={games} place={place}>
          {(saved) => {
            const { id, title } = saved.game;
            return (
              <li key={id} class="saved-game">
                <GameTile saved={saved} onClick={() => goOnWith(saved.game)} />
                <div class="saved-tools">
                  <Button
                    look="quiet"
                    icon="pencil"
                    label={`Rename ${title}`}
                    onClick={() => setQuestion({ Ask: RenameDialog, id, title })}
                  />
                  <Button
                    look="quiet"
                    icon="close"
                    label={`Delete ${title}`}
                    onClick={() => setQuestion({ Ask: DeleteDialog, id, title })}
                  />
                </div>
              </li>
            );
          }}
        </PagedList>
      )}
      <p class="muted">
        Every game is saved in this browser as you play.{games.length === 0 && " There is none yet."} Games in
        progress, games that you renamed and puzzles that you brought stay until you delete them. Of the
        others, the last {SPARE_GAMES_KEPT} stay. An export also holds your statistics and your progress in
        the course.
      </p>
      {question && (
        <question.Ask id={question.id} title={question.title} onClose={() => setQuestion(undefined)} />
      )}
      <ImportDialog />
    </>
  );
}
