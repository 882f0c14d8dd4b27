/** What only experts use. The page fetches this file and its imports when a tool is first opened. */

import type { FunctionComponent } from "preact";

import type { Position } from "../../game/position";
import type { Study } from "../study";
import type { ToolName } from "../ToolButtons";
import { ChainTool } from "./ChainTool";
import { NetReader } from "./NetReader";
import { OffersTool } from "./OffersTool";
import { PositionEditor } from "./PositionEditor";
import { PostDialog } from "./PostDialog";
import { TechniquesDialog } from "./TechniquesDialog";

export interface ToolProps {
  title: string;
  study: Study;
  /** The position on screen, and the index of the step that starts from it. */
  position: Position;
  index: number;
  onClose: () => void;
}

export interface Tool {
  readonly View: FunctionComponent<ToolProps>;
  /** Otherwise it takes the place of the whole view. */
  readonly isDialog: boolean;
}

export const TOOLS: Record<ToolName, Tool> = {
  edit: { View: PositionEditor, isDialog: false },
  offers: { View: OffersTool, isDialog: false },
  chain: { View: ChainTool, isDialog: false },
  net: { View: NetReader, isDialog: false },
  techniques: { View: TechniquesDialog, isDialog: true },
  post: { View: PostDialog, isDialog: true },
};
