import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { offeredImage } from "../app/intake";
import { useJob } from "../engine/use-job";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { JobStatus } from "../ui/JobStatus";
import { sentence } from "../ui/words";
import { FileButton } from "./FileButton";
import { discardScan, keepImage, offerKeptImage } from "./kept-scan";
import { ScanEditor } from "./ScanEditor";

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function ImageSource(): VNode {
  const file = offeredImage.value;
  const job = useJob(
    "scan",
    useMemo(() => file && { file }, [file]),
  );
  const { reading, fault } = job.output ?? {};
  useEffect(() => void offerKeptImage(), []);
  useEffect(() => {
    if (file && reading) keepImage(file);
  }, [file, reading]);
  const buttons = (
    <div class="row">
      <FileButton icon="image" accept="image/*">
        {job.output ? "Another image" : "Choose an image"}
      </FileButton>
      <FileButton icon="camera" accept="image/*" capture="environment">
        Take a photo
      </FileButton>
      {reading && (
        <Button icon="close" onClick={() => void discardScan()}>
          Discard
        </Button>
      )}
      {file && <p class="file-name">{file.name}</p>}
    </div>
  );
  if (file && reading) {
    return (
      <>
        <ScanEditor file={file} scan={reading} />
        {buttons}
      </>
    );
  }
  return (
    <>
      <div class="card stack">
        <p>Choose a screenshot or a photo of the puzzle, or paste or drop one anywhere on the page.</p>
        {buttons}
      </div>
      <JobStatus job={job} doing="Reading the image" />
      {fault !== undefined && (
        <div ref={bringIntoSight} role="alert">
          <Callout tone="problem">
            <p>{sentence(fault)}</p>
            <a class="button" href="#/new/type">
              Type it in instead
            </a>
          </Callout>
        </div>
      )}
      <p class="muted">
        It is read in your browser, and sent nowhere. Show the whole grid, flat and sharp. You can correct the
        reading before you play.
      </p>
    </>
  );
}
