import type { JSX } from "preact";
import type { Color } from "../api/types";
import { range } from "./points";

/** The growth lines of a clamshell: gentle arcs that end on the stone's edge. */
const shellLines = range(-5, 5)
  .map((i) => {
    const y = Math.round(i * 7.6 + Math.sin(i * 2.3) * 1.8);
    const x = Math.round(Math.sqrt(46 ** 2 - y ** 2));
    return `M${-x} ${y}Q0 ${y - Math.round(x / 4)} ${x} ${y}`;
  })
  .join("");

/** The gradients and shapes that every stone refers to. The shell renders it once. */
export function StoneArt(): JSX.Element {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      <defs>
        <radialGradient id="slate" cx=".42" cy=".38" r=".62" fx=".33" fy=".26">
          <stop stop-color="#6a6d72" />
          <stop offset=".22" stop-color="#424448" />
          <stop offset=".6" stop-color="#1d1e21" />
          <stop offset="1" stop-color="#09090a" />
        </radialGradient>
        <radialGradient id="shell" cx=".42" cy=".38" r=".66" fx=".35" fy=".28">
          <stop offset=".15" stop-color="#fff" />
          <stop offset=".6" stop-color="#f3f1eb" />
          <stop offset=".85" stop-color="#dad6cc" />
          <stop offset="1" stop-color="#b8b3a7" />
        </radialGradient>
        <radialGradient id="stone-shadow">
          <stop offset=".68" stop-color="#2a1500" stop-opacity=".55" />
          <stop offset=".85" stop-color="#2a1500" stop-opacity=".2" />
          <stop offset="1" stop-color="#2a1500" stop-opacity="0" />
        </radialGradient>
        <path id="shell-lines" d={shellLines} />
      </defs>
    </svg>
  );
}

/** A stone the size of the text around it. */
export function StoneIcon({ color }: { color: Color }): JSX.Element {
  return (
    <svg class="stone-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class={`stone-${color}`} r="47" />
    </svg>
  );
}
