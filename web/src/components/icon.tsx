import type { JSX } from "preact";

/** Strokes on a grid of 20. */
const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
  close: "m5 5 10 10M15 5 5 15",
  first: "M5 5v10M15 5l-6 5 6 5",
  previous: "m13 5-6 5 6 5",
  play: "M6 4v12l10-6z",
  pause: "M7 4v12M13 4v12",
  next: "m7 5 6 5-6 5",
  last: "M15 5v10M5 5l6 5-6 5",
  move: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  paint: "m3 17 1-4L14 3l3 3L7 16zM12 5l3 3",
  erase: "M8 17h9M8 17l-5-5 9-9 6 6-8 8M7 8l6 6",
  ask: "M10 2v4m0 8v4M2 10h4m8 0h4M10 5a5 5 0 1 0 0 10 5 5 0 0 0 0-10",
  center: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 7v6M7 10h6",
  observe: "M2 10q8-11 16 0-8 11-16 0m8-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  add: "M3 4h14v12H3zM10 7v6M7 10h6",
  connect: "M4 16 16 4m-7 0h7v7",
  up: "m5 12 5-5 5 5",
  down: "m5 8 5 5 5-5",
  zoomIn: "M10 4v12M4 10h12",
  zoomOut: "M4 10h12",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  question: "M6.5 7a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.1-1.5 2.3M10 16v.2",
  projector: "M2 3h16M3.5 3v10h13V3M10 13v2m-3 3 3-3 3 3",
  fit: "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  isPressed?: boolean;
  onClick: () => void;
}

/** It stays focusable while disabled, so that reaching the last step does not lose the focus. */
export function IconButton({
  icon,
  label,
  disabled = false,
  isPressed,
  onClick,
}: Props): JSX.Element {
  return (
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
