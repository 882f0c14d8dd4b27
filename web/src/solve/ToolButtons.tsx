import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { game, startPlaying } from "../app/session";
import { ShareDialog } from "../app/ShareDialog";
import { isSolved, type Position } from "../game/position";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isUnfinished, type Study } from "./study";

/** These are loaded when one is first used. */
export type ToolName = "edit" | "offers" | "chain" | "net" | "techniques" | "post";

interface Props {
  study: Study;
  /** The position on screen. */
  position: Position;
  openTool: (name: ToolName) => void;
}

function playFrom(position: Position): void {
  const { title, position: own, level } = game.value;
  const isSamePuzzle = own.givens.join() === position.givens.join();
  const name = `${title.replace(/, from its solve$/, "")}, from its solve`;
  startPlaying(name, position, { level: isSamePuzzle ? level : undefined });
}

function Buttons({ study, position, openTool, share }: Props & { share: () => void }): VNode {
  const solve = study.solve.value;
  const isProper = solve?.record?.solutions === 1;
  const isWhole = isProper && !isUnfinished(solve);
  // A step that is taken must fit the solve, so none is offered while another solve is on its way.
  const isOpen = isProper && !isSolved(position) && !study.isReplacing;
  return (
    <>
      <Button look="tool" icon="play" isOff={isSolved(position)} onClick={() => playFrom(position)}>
        Play from here
      </Button>
      <Button look="tool" icon="share" onClick={share}>
        Share step
      </Button>
      <Button look="tool" icon="pencil" onClick={() => openTool("edit")}>
        Edit position
      </Button>
      <Button look="tool" icon="sliders" onClick={() => openTool("techniques")}>
        Techniques
      </Button>
      <Button look="tool" icon="list" isOff={!isOpen} onClick={() => openTool("offers")}>
        Steps on offer
      </Button>
      <Button look="tool" icon="chain" isOff={!isOpen} onClick={() => openTool("chain")}>
        Try a chain
      </Button>
      <Button
        look="tool"
        icon="bolt"
        isOff={!isWhole}
        isPressed={solve?.isShortest ?? false}
        onClick={() => study.setShortest(!solve?.isShortest)}
      >
        Shortest solve
      </Button>
      <Button look="tool" icon="file" isOff={!isWhole} onClick={() => openTool("post")}>
        Forum post
      </Button>
    </>
  );
}

/** The tools in rows on a wide screen. A phone has a button for them beside `children`, the stepper. */
export function ToolButtons({ children, ...props }: Props & { children: ComponentChildren }): VNode {
  const [dialog, setDialog] = useState<"tools" | "share">();
  // Sharing from the phone's menu has opened the next dialog by the time that the menu closes.
  const close = (name: typeof dialog) => (): void => {
    setDialog((shown) => (shown === name ? undefined : shown));
  };
  const buttons = <Buttons {...props} share={() => setDialog("share")} />;
  return (
    <div class="solve-actions">
      <div class="solve-tools" role="group" aria-label="Tools">
        {buttons}
      </div>
      {children}
      <Button onClick={() => setDialog("tools")}>Tools</Button>
      {dialog === "tools" && (
        <Dialog title="Tools" onClose={close("tools")}>
          <div class="solve-tools" onClick={close("tools")}>
            {buttons}
          </div>
        </Dialog>
      )}
      {dialog === "share" && <ShareDialog onClose={close("share")} />}
    </div>
  );
}
