import type { JSX } from "preact";

function ring(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** Strokes on a 24-unit square. */
const paths = {
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  down: "M6 9l6 6 6-6",
  back: "M19 12H5M11 6l-6 6 6 6",
  forward: "M5 12h14M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  more: ring(5, 12, 0.9) + ring(12, 12, 0.9) + ring(19, 12, 0.9),
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  pass: "M4 15c2-8 12-9 16-1M20.5 8.5L20 14l-5.3-1.2M11 18h2",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  retry: "M19.5 13a7.5 7.5 0 1 1-2.3-6.4L19.5 9M19.5 4v5h-5",
  hint: "M9.5 16.5c0-2.5-3.5-3.3-3.5-7.3a6 6 0 0 1 12 0c0 4-3.5 4.8-3.5 7.3zM10 20.5h4",
  flag: "M5.5 21V4.5c5-3 8 3 13.5 0V14c-5.5 3-8.5-3-13.5 0",
  scales: "M12 4v16M8 20h8M5.5 7h13M5.5 7l-3 7c1.5 2 4.5 2 6 0zM18.5 7l-3 7c1.5 2 4.5 2 6 0z",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19.5 7",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13.5h10V20H7z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  edit: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  comment: "M4 5h16v11h-9l-4.5 4v-4H4z",
  coach: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5V16c3 3 8 3 11 0v-4.5M21.5 9.5V15",
  book: "M12 7c-2-2-5.5-2.3-8.5-1.8v13c3-.5 6.5-.2 8.5 1.8 2-2 5.5-2.3 8.5-1.8v-13C17.5 4.7 14 5 12 7v13",
  target: ring(12, 12, 8.5) + ring(12, 12, 3.5),
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  eye: `M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0${ring(12, 12, 2.5)}`,
  info: `${ring(12, 12, 9)}M12 11v5.5M12 7.6v.1`,
  question: `${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.9.6-1.3 1-1.3 2M12 16.8v.1`,
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  person: `${ring(12, 8, 3.7)}M4.5 20c1-7 14-7 15 0`,
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5c1.2 1.5 1.2 3.5 0 5M18.3 7c2.5 3 2.5 7 0 10",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  settings: `M4 7.5h8.5M17.5 7.5H20M4 16.5h2.5M11.5 16.5H20${ring(15, 7.5, 2.5)}${ring(9, 16.5, 2.5)}`,
};

export type IconName = keyof typeof paths;

/** Decoration: the text or label beside it carries the meaning. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
