import type { FunctionComponent } from "preact";

import { LearnView } from "../learn/LearnView";
import { NewView } from "../open/NewView";
import { PlayView } from "../play/PlayView";
import { SolveView } from "../solve/SolveView";
import { SymmetryView } from "../symmetry/SymmetryView";
import type { IconName } from "../ui/Icon";

export interface View {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly Content: FunctionComponent;
}

export const PLAY: View = { id: "play", name: "Play", icon: "grid", Content: PlayView };

export const VIEWS: readonly View[] = [
  PLAY,
  { id: "solve", name: "Solve", icon: "steps", Content: SolveView },
  { id: "symmetry", name: "Symmetry", icon: "symmetry", Content: SymmetryView },
  { id: "learn", name: "Learn", icon: "book", Content: LearnView },
  { id: "new", name: "New", icon: "plus", Content: NewView },
];
