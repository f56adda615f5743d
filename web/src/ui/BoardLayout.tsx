import type { ComponentChildren, JSX } from "preact";

type Props = {
  /** Above the board on a phone, and at the top of the panel beside it on a wide screen. Keep its height fixed. */
  header?: ComponentChildren;
  board: ComponentChildren;
  /** The panel's text. It scrolls when it is long. */
  children?: ComponentChildren;
  /** A row of Tools or Buttons that is always in reach, at the foot of the screen or of the panel. */
  controls?: ComponentChildren;
};

/** A board as large as the screen allows, with a panel. Nothing in the panel moves the board. */
export function BoardLayout({ header, board, children, controls }: Props): JSX.Element {
  return (
    <div class="layout">
      <div class="layout-header">{header}</div>
      <div class="layout-board">{board}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="layout-panel" tabIndex={0}>
        {children}
      </div>
      <div class="layout-controls no-print">{controls}</div>
    </div>
  );
}
