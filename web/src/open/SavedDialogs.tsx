import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";

import { amendGame, deleteSaved } from "../app/session";
import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { Dialog } from "../ui/Dialog";
import { importReport } from "./transfer";

const LONGEST_TITLE = 80;

interface Props {
  id: string;
  title: string;
  onClose: () => void;
}

export function RenameDialog({ id, title, onClose }: Props): VNode {
  const [name, setName] = useState(title);
  const field = useId();
  const rename = (): void => {
    if (!name.trim()) return;
    amendGame(id, (game) => ({ ...game, title: name.trim(), isRenamed: true }));
    onClose();
  };
  return (
    <Dialog title="Rename this game" onClose={onClose}>
      <div class="field">
        <label for={field}>Name</label>
        <input
          id={field}
          type="text"
          autofocus
          enterkeyhint="done"
          maxLength={LONGEST_TITLE}
          value={name}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            rename();
          }}
        />
      </div>
      <Button look="primary" isOff={!name.trim()} onClick={rename}>
        Rename
      </Button>
    </Dialog>
  );
}

export function DeleteDialog({ id, title, onClose }: Props): VNode {
  return (
    <Dialog title="Delete this game?" onClose={onClose}>
      <p class="file-name">{title} will be gone for good.</p>
      <Button
        look="primary"
        onClick={() => {
          deleteSaved(id);
          onClose();
        }}
      >
        Delete
      </Button>
    </Dialog>
  );
}

export function ImportDialog(): VNode | null {
  const report = importReport.value;
  if (!report) return null;
  const paragraphs = (texts: readonly string[]): VNode[] => texts.map((text) => <p key={text}>{text}</p>);
  return (
    <Dialog title="Import" onClose={() => (importReport.value = undefined)}>
      {report.done.length > 0 && <Callout tone="good">{paragraphs(report.done)}</Callout>}
      {report.problems.length > 0 && <Callout tone="problem">{paragraphs(report.problems)}</Callout>}
    </Dialog>
  );
}
