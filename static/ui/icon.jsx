// Line icons on a grid of 24, and the button that shows one.

const PATHS = {
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  boards: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M15 4v16M18 6v12",
  first: "M6 5v14M17 5l-7 7 7 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  last: "M18 5v14M7 5l7 7-7 7",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  screenshot: "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M8 8h8v8H8zM12 8v8M8 12h8",
  day: "M4 6h16v15H4zM8 3v5M16 3v5M9 14l2 2 4-4",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  up: "m5 15 7-7 7 7",
  levels:
    "M4 4h2v2H4zM11 4h2v2h-2zM18 4h2v2h-2zM4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2zM4 18h2v2H4zM11 18h2v2h-2zM18 18h2v2h-2z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
};

/** @param {{ name: keyof typeof PATHS }} props */
export const Icon = ({ name }) => (
  <svg class="icon" aria-hidden="true" viewBox="0 0 24 24">
    <path d={PATHS[name]} />
  </svg>
);

/** @param {{ icon: keyof typeof PATHS, label: string, onClick?: () => void, disabled?: boolean }} props */
export const IconButton = ({ icon, label, ...rest }) => (
  <button type="button" class="plain square" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </button>
);
