// The exercise, and its steps. internal/contest/arena/steps.go decides which are passed.
import type { JSX } from "preact";
import { Icon } from "../../src/ui";
import { words } from "./words";

export function Exercise({ passed }: { passed: number }): JSX.Element {
  return (
    <section class="stack">
      <h1>{words.title}</h1>
      <p>
        <code>place_stone(colour, black, white)</code>
      </p>
      <p>
        {words.task} <a href="../#/rules">{words.rules}</a>
      </p>
      <ol class="bot-steps">
        {words.steps.map(([title, advice], i) => (
          <li key={title} data-passed={i < passed}>
            <details open={i === passed}>
              <summary>
                {i + 1}. {title} {i < passed && <Icon name="check" />}
                {i < passed && <span class="visually-hidden">{words.passed}</span>}
              </summary>
              <p>{advice}</p>
            </details>
          </li>
        ))}
      </ol>
      {passed === words.steps.length && <p>{words.allPassed}</p>}
      <p class="muted small">{words.credit}</p>
    </section>
  );
}
