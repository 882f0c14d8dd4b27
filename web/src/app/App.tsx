import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../ui/Button";
import { Callout } from "../ui/Callout";
import { messageOf } from "../ui/words";
import { Announcer, Banners } from "./Banners";
import { Header } from "./Header";
import { isDraggingOver } from "./intake";
import { dismissInfo } from "./notices";
import { ResumeDialog } from "./ResumeDialog";
import { route } from "./route";
import { game } from "./session";
import { PLAY, type View, VIEWS } from "./views";

function Guarded({ view }: { view: View }): VNode {
  const caught: unknown = useErrorBoundary()[0];
  if (!caught) return <view.Content />;
  return (
    <Callout tone="problem">
      <p role="alert">
        This view has run into a fault of its own ({messageOf(caught)}). Your game is unharmed.
      </p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Callout>
  );
}

export function App(): VNode {
  const view = VIEWS.find(({ id }) => id === route.value.view) ?? PLAY;
  const page = view.id === "learn" ? route.value.part : undefined;
  const main = useRef<HTMLElement>(null);
  const isFirstPage = useRef(true);

  // A new page starts at its top, for the eye and for the keyboard.
  useLayoutEffect(() => {
    document.title = `${view.name} · ninefold`;
    if (!isFirstPage.current) main.current?.focus({ preventScroll: true });
    if (!isFirstPage.current && view !== PLAY) dismissInfo();
    isFirstPage.current = false;
    scrollTo(0, 0);
  }, [view, page]);

  return (
    <>
      <Header current={view} />
      <main ref={main} tabIndex={-1} aria-label={view.name}>
        <Banners />
        <Guarded key={`${view.id} ${game.value.id}`} view={view} />
        <ResumeDialog />
        <Announcer />
        {isDraggingOver.value && <p class="drop-target">Drop the puzzle to open it</p>}
      </main>
    </>
  );
}
