// The exercise, and its steps. internal/contest/arena/steps.go decides which are passed.
import type { JSX } from "preact";
import { Icon } from "../../src/ui";

const steps = [
  [
    "Any free point",
    "Always return a point that is in neither black nor white. The starter does that already: press Check.",
  ],
  [
    "Capture",
    "Write a function that finds a stone's group, by spreading to its neighbours of the same colour, and the free points beside that group. If an opposing group has only one, play there.",
  ],
  ["Escape", "If you cannot capture, and a group of yours has one liberty left, play there."],
  [
    "Stay safe",
    "Try each free point on a copy of your stones, and pass over those that leave any group of yours with fewer than two liberties.",
  ],
  [
    "Look ahead",
    "For each safe move, try every reply. If none of them is safe for the opponent, that move wins. A function that calls itself can look further still.",
  ],
];

export function Exercise({ passed }: { passed: number }): JSX.Element {
  return (
    <section class="stack">
      <h1>Write a bot</h1>
      <p>
        Write <code>place_stone(colour, black, white)</code>, which returns the next move in{" "}
        <a href="../#/rules">Atari Go</a> as <code>x, y</code>. Both run from 0 to 6, from the top left. The
        first to capture a stone wins, and nobody may pass.
      </p>
      <ol class="bot-steps">
        {steps.map(([title, advice], i) => (
          <li key={title} data-passed={i < passed}>
            <details open={i === passed}>
              <summary>
                {i + 1}. {title} {i < passed && <Icon name="check" />}
                {i < passed && <span class="visually-hidden">passed</span>}
              </summary>
              <p>{advice}</p>
            </details>
          </li>
        ))}
      </ol>
      {passed === steps.length && <p>Every step is passed. Now make it hard to beat.</p>}
      <p class="muted small">The exercise is Silvio Peroni's (University of Bologna, CC0).</p>
    </section>
  );
}
