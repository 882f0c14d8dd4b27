import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

import { offerFile } from "../app/intake";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";

interface Props {
  icon: IconName;
  accept?: string;
  /** Asks a phone for its camera. The button shows only on a touch screen. */
  capture?: "environment";
  /** By default the file is opened as a dropped one is. */
  onChoose?: (file: File) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ icon, accept, capture, onChoose = offerFile, children }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class={capture && "touch-only"}>
      <Button icon={icon} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        capture={capture}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void onChoose(file);
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
