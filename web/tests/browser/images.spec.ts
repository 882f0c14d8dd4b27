import { chooseImage, draw, GAME } from "./drawing";
import { button, cell, digits, expect, GURTH, link, PHONE, rigWorker, test, tiles, type } from "./page";

const PLAYED = `9${GURTH.slice(1)}`;

/** Whether or not the reader has doubts about the cell. */
const expectContent = (page, name, content) =>
  expect(cell(page, name)).toHaveAccessibleName(new RegExp(`^${name}, ${content}(,|$)`));

async function expectReading(page, line = PLAYED) {
  await expect(page.getByRole("grid", { name: "The reading" })).toBeVisible();
  expect(await digits(page)).toBe(line);
}

/** Hands the page a file as a paste or a drop does, with `text` beside it. */
const send = (page, way, buffer, { type = "image/png", text = "" } = {}) =>
  page.evaluate(
    ({ way, base64, type, text }) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      transfer.items.add(new File([bytes], "grid", { type }));
      transfer.setData("text/plain", text);
      const event =
        way === "paste"
          ? new ClipboardEvent(way, { clipboardData: transfer, bubbles: true })
          : new DragEvent(way, { dataTransfer: transfer, bubbles: true });
      document.activeElement.dispatchEvent(event);
    },
    { way, base64: buffer.toString("base64"), type, text },
  );

test("a screenshot opens with its clues, entries and notes, and gets a hint", async ({ page }) => {
  await page.goto("#/new/image");
  await chooseImage(page, await draw(page, GAME));
  await expectReading(page);
  await button(page, "Play this position").click();
  await expect(page.getByRole("heading", { name: "screenshot.png" })).toBeVisible();
  const contents = { r1c1: "9", r1c2: "clue 3", r2c1: "marks 1", r5c5: "marks 2 4 9", r5c4: "empty" };
  for (const [name, content] of Object.entries(contents)) await expectContent(page, name, content);
  await button(page, "Hint").click();
  await expect(page.getByText("taken as partial notes")).toBeVisible();
});

test("an entry that clashes is read as it stands, and the hint names it", async ({ page }) => {
  await page.goto("#/new/image");
  await chooseImage(page, await draw(page, { ...GAME, entries: { 0: 9, 39: 8 } }));
  await expectContent(page, "r5c4", "8, clashes");
  await button(page, "Play this position").click();
  await button(page, "Hint").click();
  await button(page, "Show me where").click();
  await expect(page.getByText("The 8 entered in r5c4 is wrong")).toBeVisible();
});

test("digits, marks and clue-or-entry are corrected, and a reload keeps them until they are played", async ({
  page,
}) => {
  await page.goto("#/new/image");
  await chooseImage(page, await draw(page, GAME));
  await type(page, "r1c1", "Delete", "1");
  await expect(page.locator(".scan-advice .problem")).toContainText("No solution");
  await page.keyboard.press("Delete");
  await type(page, "r1c2", "c");
  await type(page, "r1c7", "2");
  await cell(page, "r5c5").click();
  for (const name of ["Pencil", "Mark 2", "Mark 7"]) await button(page, name).click();
  await page.reload();
  await button(page, "Play this position").click();
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
  const contents = { r1c1: "empty", r2c1: "marks 1 9", r1c2: "3", r1c7: "clue 2", r5c5: "marks 4 7 9" };
  for (const [name, content] of Object.entries(contents)) await expectContent(page, name, content);
  await expect.poll(() => page.evaluate(async () => (await caches.match("scan")) !== undefined)).toBe(false);
});

test("doubtful and changed cells are marked on the picture and the reading", async ({ page, context }) => {
  // Which cells a real image leaves in doubt depends on the reader's training, so the record is given some.
  const doubts = `"doubtful":["r1c2","r1c4"],"changes":[{"cell":"r1c4","seen":8,"taken":6}]`;
  const rigged = `text.replace(/"doubtful":.*?"changes":\\[.*?\\]/, '${doubts}')`;
  await rigWorker(context, `const parse = JSON.parse; JSON.parse = (text) => parse(${rigged});`);
  await page.goto("#/new/image");
  await chooseImage(page, await draw(page, GAME));
  await expect(cell(page, "r1c2")).toHaveAccessibleName("r1c2, clue 3, compare with the source");
  await expect(cell(page, "r1c4")).toHaveAccessibleName("r1c4, clue 6, changed from what was seen");
  await expect(page.locator(".scan-picture :is(.compare, .changed)")).toHaveCount(2);
  const selected = page.getByRole("region", { name: "The selected cell" });
  await expect(selected).toContainText("r1c2 is in doubt");
  await button(page, "Next doubt").click();
  await expect(selected).toContainText("r1c4 looked like 8, but was taken as 6");
  await page.locator(".scan-picture .cell").last().click();
  await expect(cell(page, "r9c9")).toHaveAttribute("aria-selected", "true");
});

test("an image is pasted, also into the text field, or dropped, also without a type", async ({ page }) => {
  await page.goto("#/new/paste");
  const image = await draw(page, GAME);
  await page.getByRole("textbox").focus();
  await send(page, "paste", image, { text: "https://example.org/grid.png" });
  await expectReading(page);

  await link(page, "Play").click();
  await send(page, "drop", await draw(page, { ...GAME, entries: {} }), { type: "" });
  await expectReading(page, GURTH);

  // A spreadsheet's cells come with a picture of them.
  await send(page, "paste", image, { text: GURTH });
  await expect(tiles(page)).toContainText("Pasted puzzle");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });
  test("a large tilted photo is turned as its EXIF data says, and shown straight", async ({ page }) => {
    await page.goto("#/new/image");
    const look = { width: 4032, height: 3024, tilt: 0.1, isMirrored: true, type: "image/jpeg" };
    const jpeg = await draw(page, GAME, look);
    // An APP1 segment with one TIFF entry: orientation (0112) is 2, mirrored. The reader could undo a mere turn.
    const exif = "ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00020000 00000000";
    const buffer = Buffer.concat([
      jpeg.subarray(0, 2),
      Buffer.from(exif.replaceAll(" ", ""), "hex"),
      jpeg.subarray(2),
    ]);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Take a photo").tap(),
    ]);
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    await chooser.setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
    await expectReading(page);
    for (const part of [
      page.locator(".scan-picture"),
      page.locator(".scan-advice").getByRole("status"),
      button(page, "Write 9"),
      button(page, "Play this position"),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });

    const inked = await page.getByRole("img", { name: "The grid in your image" }).evaluate((canvas) => {
      const side = canvas.width / 10;
      return Array.from({ length: 81 }, (_, cell) => {
        const [x, y] = [(cell % 9) + 0.75, Math.floor(cell / 9) + 0.75];
        const { data } = canvas.getContext("2d").getImageData(x * side, y * side, side / 2, side / 2);
        return data.some((value) => value < 50);
      });
    });
    expect(inked).toEqual([...PLAYED].map((digit) => digit !== "."));
  });
});

test("an image without a grid, a HEIC photo and a damaged file each get advice", async ({ page }) => {
  await page.goto("#/new/image");
  await chooseImage(page, await draw(page, undefined));
  await expect(page.getByRole("alert")).toContainText(/no Sudoku in the image; show the whole/);
  await expect(page.getByRole("alert").getByRole("link")).toHaveText("Type it in instead");
  await expect(button(page, "Try again")).toHaveCount(0);
  await chooseImage(
    page,
    Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    "IMG_1.HEIC",
    "application/octet-stream",
  );
  await expect(page.getByRole("alert")).toContainText(/cannot open HEIC images; take a screenshot/);
  await chooseImage(page, (await draw(page, GAME)).subarray(0, 20));
  await expect(page.getByRole("alert")).toContainText(/is damaged.*save it as JPEG or PNG/);
});
