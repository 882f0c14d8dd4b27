import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { Button } from "../ui/Button";

const PAGE = 24;

/** Where the player left a list. Whoever shows the list keeps this, so that it outlasts a visit to another view. */
export interface Place {
  page: number;
  scroll: number;
}

export const topOfList = (): Place => ({ page: 0, scroll: 0 });

interface Props<Item> {
  items: readonly Item[];
  place: Place;
  /** Gives the item's `li`. */
  children: (item: Item, index: number) => VNode;
}

/** Tiles, a page at a time, with a jump to any page. */
export function PagedList<Item>({ items, place, children }: Props<Item>): VNode {
  const [, setPage] = useState(place.page);
  const list = useRef<HTMLDivElement>(null);
  const pages = Math.ceil(items.length / PAGE);
  const page = Math.max(0, Math.min(place.page, pages - 1));
  const first = page * PAGE;

  useEffect(() => {
    if (place.scroll) scrollTo(0, place.scroll);
  }, [place]);

  const turnTo = (next: number): void => {
    Object.assign(place, { page: next, scroll: 0 });
    setPage(next);
    // The buttons stick to the top of the window, so they stay where they are.
    scrollBy(0, Math.min(0, list.current?.getBoundingClientRect().top ?? 0));
  };

  return (
    <div ref={list} class={pages > 1 ? "paged" : ""}>
      {pages > 1 && (
        <div class="pager">
          <Button icon="left" label="Previous page" isOff={page === 0} onClick={() => turnTo(page - 1)} />
          <select
            aria-label="Jump to"
            value={page}
            onChange={({ currentTarget }) => turnTo(Number(currentTarget.value))}
          >
            {Array.from({ length: pages }, (_, index) => (
              <option key={index} value={index}>
                {`${index * PAGE + 1} to ${Math.min((index + 1) * PAGE, items.length)} of ${items.length}`}
              </option>
            ))}
          </select>
          <Button
            icon="right"
            label="Next page"
            isOff={page === pages - 1}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      )}
      <ul class="tiles" onClickCapture={() => (place.scroll = scrollY)}>
        {items.slice(first, first + PAGE).map((item, index) => children(item, first + index))}
      </ul>
    </div>
  );
}
