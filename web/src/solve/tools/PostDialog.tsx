import type { VNode } from "preact";

import { useJob } from "../../engine/use-job";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { JobStatus } from "../../ui/JobStatus";
import { useCopy } from "../../ui/use-copy";
import type { ToolProps } from "./tools";

export function PostDialog({ study, onClose }: ToolProps): VNode {
  const job = useJob("post", study.solve.value?.record);
  const { field, copy, outcome } = useCopy(job.output ?? "", "post");
  return (
    <Dialog title="Forum post" onClose={onClose}>
      <p class="muted">The grid after basics, and a line of notation for each harder step.</p>
      <textarea
        ref={field}
        class="code post"
        aria-label="Post"
        readOnly
        wrap="off"
        value={job.output ?? ""}
      />
      <div class="row post-actions">
        <Button look="primary" isOff={!job.output} onClick={copy}>
          Copy post
        </Button>
        <p role="status">{outcome}</p>
        <JobStatus job={job} doing="Writing" />
      </div>
    </Dialog>
  );
}
