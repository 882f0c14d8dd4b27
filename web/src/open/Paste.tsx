import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { offered } from "../app/intake";
import { gamesOf, startPlaying } from "../app/session";
import type { Reading } from "../engine/opening";
import { useJob } from "../engine/use-job";
import { standingOf } from "../game/kinship";
import { clashes, hasMarks } from "../game/position";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { counted, sentence } from "../ui/words";
import { EncodingChoice } from "./EncodingChoice";
import { FileButton } from "./FileButton";
import { PagedList, type Place, topOfList } from "./PagedList";
import { PuzzleTile } from "./PuzzleTile";

/** Half-typed input is no error yet. */
const TYPING_PAUSE_MILLISECONDS = 400;

function useSettled(content: string | File): string | File {
  const [settled, setSettled] = useState(content);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(content), TYPING_PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [content]);
  return typeof content === "string" && content ? settled : content;
}

let lastList = { content: "" as string | File, place: topOfList() };

/** The player comes back to the same place in a collection after each of its puzzles. */
function placeIn(content: string | File): Place {
  if (lastList.content !== content) lastList = { content, place: topOfList() };
  return lastList.place;
}

function Findings({
  reading: { puzzles, total, errors, errorTotal },
  source,
  place,
}: {
  reading: Reading;
  source: string;
  place: Place;
}): VNode {
  return (
    <>
      <div class="stack" role="status">
        {errors.length > 0 && (
          <Callout tone="problem">
            {errors.map((message, index) => (
              <p key={index}>{sentence(message)}</p>
            ))}
            {errorTotal > errors.length && <p>And {counted(errorTotal - errors.length, "more error")}.</p>}
          </Callout>
        )}
        {total > 0 && (
          <h2>
            {total === 1 ? "Found one puzzle" : `Found ${counted(total, "puzzle")}. Choose one`}
            {total > puzzles.length && ` of the first ${puzzles.length}, or paste a later one`}.
          </h2>
        )}
      </div>
      {total > 0 && (
        <PagedList items={puzzles} place={place}>
          {({ line, name, position }, index) => {
            const title = name ?? (total === 1 ? source : `${source}, number ${index + 1}`);
            const count = (digits: readonly number[]): number => digits.filter(Boolean).length;
            const note = [
              total > 1 && `Line ${line}`,
              counted(count(position.givens), "clue"),
              count(position.entries) && `${count(position.entries)} entered`,
              hasMarks(position) && "pencil marks",
              clashes(position).length > 0 && "digits clash",
              standingOf(gamesOf(position).map(({ game }) => game)),
            ];
            return (
              <li key={index}>
                <PuzzleTile
                  title={title}
                  note={note.filter(Boolean).join(" · ")}
                  position={position}
                  onClick={() => startPlaying(title, position, { source: { kind: "pasted" } })}
                />
              </li>
            );
          }}
        </PagedList>
      )}
    </>
  );
}

export function Paste(): VNode {
  const content = offered.value;
  const settled = useSettled(content);
  // A choice of encoding holds for the one file that it was made for.
  const [chosen, setChosen] = useState<{ file: File; encoding: string | undefined }>();
  const encoding = chosen?.file === settled ? chosen.encoding : undefined;
  const job = useJob(
    "read",
    useMemo(
      () => (typeof settled === "string" && !settled.trim() ? undefined : { content: settled, encoding }),
      [settled, encoding],
    ),
  );
  const file = content instanceof File ? content : undefined;

  return (
    <>
      <div class="card stack">
        <div class="field">
          <label for="puzzle-text">
            Paste or type the puzzle's text, or drop a file anywhere on the page
          </label>
          <textarea
            id="puzzle-text"
            class="code"
            rows={5}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            aria-describedby="formats"
            placeholder="...5.4.....19......7..6...35......34.....9..626....75..2....8..1....6..2....8.94."
            value={typeof content === "string" ? content : ""}
            onInput={({ currentTarget }) => (offered.value = currentTarget.value)}
          />
        </div>

        <div class="row">
          <FileButton icon="file">Choose a file</FileButton>
          {file && <p class="file-name">{file.name}</p>}
        </div>
      </div>
      {file && (chosen?.file === file || job.output?.dependsOnEncoding) && (
        <EncodingChoice encoding={encoding} onChange={(name) => setChosen({ file, encoding: name })} />
      )}
      <JobStatus job={job} doing="Reading" />
      {job.output && (
        <Findings reading={job.output} source={file?.name ?? "Pasted puzzle"} place={placeIn(settled)} />
      )}
      <p id="formats" class="muted">
        It reads lines of 81 cells, text and pencil-mark grids, spreadsheet cells, CSV, JSON, the files of
        common Sudoku programs, and links from SudokuWiki, Sudoku Exchange and f-puzzles.
      </p>
    </>
  );
}
