import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { notify } from "../app/notices";
import type { ToolName } from "./ToolButtons";
import type { Tool } from "./tools/tools";

interface Tooling {
  readonly tool: Tool | undefined;
  readonly openTool: (name: ToolName) => void;
  readonly closeTool: () => void;
}

export function useTools(): Tooling {
  const [tool, setTool] = useState<Tool>();

  // A tool that takes the whole view takes away the button that had the focus.
  const isWhole = tool?.isDialog === false;
  const wasWhole = useRef(isWhole);
  useLayoutEffect(() => {
    if (wasWhole.current === isWhole) return;
    wasWhole.current = isWhole;
    document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isWhole]);

  const openTool = (name: ToolName): void => {
    import("./tools/tools").then(
      ({ TOOLS }) => setTool(TOOLS[name]),
      () =>
        notify({
          tone: "problem",
          text: "The tools could not be loaded. Check the connection, and reload the page.",
          action: { label: "Reload", run: () => location.reload() },
        }),
    );
  };
  return { tool, openTool, closeTool: () => setTool(undefined) };
}
