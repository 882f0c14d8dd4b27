/** Exports the saved games, the statistics and the course's progress to a file, and imports such a file. */

import { signal } from "@preact/signals";

import { go } from "../app/route";
import { addGames, savedGames } from "../app/session";
import {
  type Archive,
  looksLikeArchive,
  MOST_ARCHIVE_MEGABYTES,
  readArchive,
  writeArchive,
} from "../game/archive";
import { localDate } from "../game/statistics";
import { addProgress, allProgress } from "../learn/progress";
import { addResults, results } from "../play/results";
import { counted, listed } from "../ui/words";

const MOST_NUMBERS_NAMED = 5;
const FROM_NEWER = "saved by a newer version. Update this page, and import the file again";

export interface ImportReport {
  readonly done: readonly string[];
  readonly problems: readonly string[];
}

export const importReport = signal<ImportReport | undefined>(undefined);

export function exportGames(): void {
  const statistics = typeof results.value === "string" ? undefined : results.value;
  const file = new Blob([writeArchive(savedGames().games, statistics, allProgress())], {
    type: "application/json",
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `ninefold-games-${localDate(new Date())}.json`;
  link.click();
  // Safari reads the file only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An editor may have saved the file as UTF-16, which then has a byte order mark. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0] ?? 0]).decode(bytes);
}

export const isArchive = (file: File): Promise<boolean> =>
  textOf(file.slice(0, 400)).then(looksLikeArchive, () => false);

/** Adds all that the file has, and says what came of it. */
function takeIn({ games, faults, isBroken, results = [], lessons = {} }: Archive): ImportReport {
  const { added, updated, known, refused } = addGames(games);
  const newResults = typeof results === "string" || results.length === 0 ? 0 : addResults(results);
  const newLessons = addProgress(lessons);
  const named = (kind: string, fault: string): string | false => {
    const numbers = faults.filter(({ why }) => why === kind).map(({ number }) => number);
    const more = numbers.splice(MOST_NUMBERS_NAMED).length;
    const which = listed(more ? [...numbers, `${more} more`] : numbers);
    return (
      numbers.length > 0 &&
      `Left out ${numbers.length > 1 ? "games" : "game"} ${which} of the file: ${fault}.`
    );
  };
  const sentences = (...all: (string | false)[]): string[] => all.filter((text) => text !== false);
  return {
    done: sentences(
      added > 0 && `Added ${counted(added, "game")}.`,
      updated > 0 && `Brought ${counted(updated, "game")} up to date.`,
      known > 0 && `You already had ${counted(known, "game")}.`,
      !!newResults && `Added ${counted(newResults, "solved game")} to the statistics.`,
      newLessons > 0 && `Brought ${counted(newLessons, "lesson")} up to date.`,
    ),
    problems: sentences(
      games.length + faults.length + newLessons === 0 &&
        !newResults &&
        "The file has no games, and nothing else that is new.",
      isBroken &&
        "The file is damaged or cut short, so it gave no statistics or lessons, and games may be missing. Export it again if you can.",
      named("damaged", "damaged"),
      named("newer", FROM_NEWER),
      results === "damaged" && "Left out the file's statistics: damaged.",
      results === "newer" && `Left out the file's statistics: ${FROM_NEWER}.`,
      newResults === undefined &&
        "Left out the file's statistics: those in this browser cannot be read, or storage is full.",
      refused > 0 &&
        `There was no room for ${counted(refused, "game")}. Delete some, and import the file again.`,
    ),
  };
}

async function imported(file: File): Promise<ImportReport> {
  const refusal = (why: string): ImportReport => ({ done: [], problems: [`${file.name} ${why}.`] });
  if (file.size > MOST_ARCHIVE_MEGABYTES * 2 ** 20)
    return refusal(
      `is larger than ${MOST_ARCHIVE_MEGABYTES} MB, the limit for saved games. Choose a file that Export wrote`,
    );
  const archive = await textOf(file).then(readArchive, () => undefined);
  if (!archive) return refusal("could not be opened. Choose it again");
  if (archive === "newer")
    return refusal("comes from a newer version. Update this page, and import it again");
  if (archive === "foreign")
    return refusal("is not a file that Export wrote. Open a file of puzzles under Paste");
  return takeIn(archive);
}

export async function importGames(file: File): Promise<void> {
  go("/new/saved");
  importReport.value = await imported(file);
}
