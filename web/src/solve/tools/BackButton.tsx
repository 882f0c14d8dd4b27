import type { VNode } from "preact";

import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/keys";

export function BackButton({ onClose }: { onClose: () => void }): VNode {
  useKeys(({ key }) => (key === "Escape" ? onClose : undefined));
  return <Button icon="close" label="Back to the solve" shortcut="Escape" onClick={onClose} />;
}
