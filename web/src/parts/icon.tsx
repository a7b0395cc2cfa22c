import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  bars: "M5 20V12M12 20V4M19 20V9",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M5 9h14v10H5zM12 9V5M9.5 13v1M14.5 13v1M2 13v2M22 13v2",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  file: "M4 19V6h6l2 2h8v11z",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  question: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 2.9M12 19h.01",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  settings: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5v6M9 13v6",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  target: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12h.01",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  trend: "M3 17l6-6 4 4 8-9M16 6h5v5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="round" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function IconLink({ icon, label, href }: { icon: IconName; label: string; href: string }): JSX.Element {
  return (
    <a class="round" href={href} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
}
