import type { VNode } from "preact";

const PATHS = {
  grid: "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  steps: "M3 20h4.5v-5H12v-5h4.5V5H21",
  symmetry: "M4 11a8 8 0 0 1 14.5-3.6M19 3v4.5h-4.5M20 13a8 8 0 0 1-14.5 3.6M5 21v-4.5h4.5M12 12h.01",
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zv13",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v7a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1v-7",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8M12 17h.01",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h4",
  erase: "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  pencil: "m4 20 1-4.5L16 4.5a2.1 2.1 0 0 1 3.5 3.5l-11 11zM14 6.5l3.5 3.5",
  dots: "M5 5h1v1H5zM11.5 5h1v1h-1zM18 5h1v1h-1zM5 11.5h1v1H5zM11.5 11.5h1v1h-1zM18 11.5h1v1h-1zM5 18h1v1H5zM11.5 18h1v1h-1zM18 18h1v1h-1z",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-2.5-3-6a6 6 0 0 1 12 0c0 3.5-3 4-3 6z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
  shield: "M12 3 4.5 6v5.5c0 4.5 3 7.8 7.5 9.5 4.5-1.7 7.5-5 7.5-9.5V6zM8.8 12l2.3 2.3 4.2-4.3",
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3h.01",
  close: "M6 6l12 12M18 6 6 18",
  left: "m14.5 5-7 7 7 7",
  right: "m9.5 5 7 7-7 7",
  first: "m17 5-7 7 7 7M6 5v14",
  last: "m7 5 7 7-7 7M18 5v14",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  digit: "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9.5 9.5l3-2.5v10",
  corners:
    "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM7 7h1v1H7zM16 7h1v1h-1zM7 16h1v1H7z",
  centre:
    "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM8.5 11v2M12 11v2M15.5 11v2",
  drop: "M12 3c3 4 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7 12 3z",
  select: "M4 4h8v8H4zM12 12h8v8h-8zM4 12v8h8v-8",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10.5h-6.5z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  file: "M14 3H7a1 1 0 0 0-1 1v16a1 1 0 0 0 1 1h11a1 1 0 0 0 1-1V8zv5h5",
  image:
    "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM4 17l5-5 4 4 2.5-2.5L20 18M15 9h.01",
  camera:
    "M4 7h3.5L9 4.5h6L16.5 7H20a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1zM12 9.5a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
