/** Reads a screenshot or a photo. The browser decodes it, since it knows more formats than the engine does. */

import { type Converted, type Engine, NinefoldError, type Scan } from "ninefold";

import { cellsNamed, maskOf } from "../game/geometry";
import type { Position } from "../game/position";
import { isHeic } from "../open/files";
import { fullEngine } from "./opening";
import { type Corners, straightened } from "./perspective";
import { markedPosition } from "./records";

/** The engine would shrink a larger image itself. */
const MOST_PIXELS = 5_000_000;
const MOST_MEGABYTES = 128;
const PICTURE_SIDE = 1200;

export interface ScannedImage {
  /** The grid in the image, straightened, with half a cell of margin. */
  readonly picture: ImageBitmap;
  /** Its marks are those that the image shows, also where a digit rules them out. */
  readonly position: Position;
  /** Whether the image tells clues from entries. If not, the position has every digit as a clue. */
  readonly tellsClues: boolean;
  readonly doubtful: readonly number[];
  /** The doubtful clues that the rules changed. The digit 0 is an empty cell. */
  readonly changed: readonly { readonly cell: number; readonly seen: number; readonly taken: number }[];
}

function undecodable(file: File): NinefoldError {
  const advice = isHeic(file)
    ? "this browser cannot open HEIC images; take a screenshot of the photo, or save it as JPEG"
    : `${file.name} is damaged, or of a kind that this browser cannot open; save it as JPEG or PNG, or take a screenshot of it`;
  return new NinefoldError("not-text", advice);
}

/** The image on a canvas: turned as its EXIF data says, and no larger than the engine needs. */
async function decoded(file: File): Promise<OffscreenCanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw undecodable(file);
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  const [width, height] = [scaled(bitmap.width), scaled(bitmap.height)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw undecodable(file);
  // The engine too sees white through a transparent pixel.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

function recordOf(engine: Engine, png: ArrayBuffer): Converted & { scan: Scan } {
  const [record] = engine.read(png);
  if (record && "error" in record) throw new NinefoldError(record.error.kind, record.error.message);
  if (!record?.scan) throw new Error("the record of an image has no scan");
  return { ...record, scan: record.scan };
}

const maskOfNotes = (notes: string): number =>
  Array.from(notes, Number).reduce((mask, digit) => mask | maskOf(digit), 0);

async function scanned(engine: Engine, file: File): Promise<ScannedImage> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new NinefoldError(
      "limit",
      `this page reads images of up to ${MOST_MEGABYTES} MB; crop it or save it smaller`,
    );
  }
  const context = await decoded(file);
  const { canvas } = context;
  const png = await canvas.convertToBlob({ type: "image/png" });
  const record = recordOf(engine, await png.arrayBuffer());
  const { notes, doubtful, changes, corners } = record.scan;
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  return {
    picture: await createImageBitmap(straightened(pixels, corners as unknown as Corners, PICTURE_SIDE)),
    position: { ...markedPosition(record), marks: notes.map(maskOfNotes) },
    tellsClues: record.givens !== undefined,
    doubtful: doubtful.flatMap(cellsNamed),
    changed: changes.map(({ cell, seen = 0, taken = 0 }) => ({
      cell: cellsNamed(cell)[0] ?? 0,
      seen,
      taken,
    })),
  };
}

/** A fault of the image is an answer, since another try would only repeat it. The job fails if the engine cannot be had. */
export async function scan(
  _lite: Engine,
  { file }: { file: File },
): Promise<{ reading?: ScannedImage; fault?: string }> {
  const engine = await fullEngine();
  try {
    return { reading: await scanned(engine, file) };
  } catch (error) {
    if (error instanceof NinefoldError) return { fault: error.message.replace(/^line 1: /, "") };
    throw error;
  }
}
