// The picture codes, which a child who cannot yet read can give.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../api/client";
import { t } from "../../strings";
import { Button, Callout } from "../../ui";

/** By their digits in a code. */
const pictures = [
  ["dog", "🐶"],
  ["fish", "🐟"],
  ["apple", "🍎"],
  ["star", "⭐"],
  ["car", "🚗"],
  ["tree", "🌳"],
  ["balloon", "🎈"],
  ["ball", "⚽"],
  ["house", "🏠"],
] as const;
const codeLength = 3;

function Picture({ digit }: { digit: number }): JSX.Element {
  const [name, glyph] = pictures[digit] ?? pictures[0];
  return (
    <span role="img" aria-label={t(`class.picture.${name}`)}>
      {glyph}
    </span>
  );
}

export function Code({ code }: { code: string }): JSX.Element {
  return (
    <span class="class-code">
      {[...code].map((digit, place) => (
        <Picture key={place} digit={Number(digit)} />
      ))}
    </span>
  );
}

/** Sends the code as soon as it is whole, and starts again if it is refused. */
export function CodePad({ onCode }: { onCode: (code: string) => Promise<unknown> }): JSX.Element {
  const [code, setCode] = useState("");
  const [error, setError] = useState<unknown>();

  function press(digit: number): void {
    if (code.length === codeLength) return;
    const longer = code + digit;
    setCode(longer);
    setError(undefined);
    if (longer.length < codeLength) return;
    onCode(longer).catch((cause: unknown) => {
      setCode("");
      setError(cause);
    });
  }

  return (
    <div class="stack">
      <p class="class-given" role="status">
        <Code code={code} />
        <span aria-hidden="true">{"○".repeat(codeLength - code.length)}</span>
      </p>
      <div class="class-pad">
        {pictures.map(([name], digit) => (
          <Button key={name} repeats onClick={() => press(digit)}>
            <Picture digit={digit} />
          </Button>
        ))}
      </div>
      <Button kind="quiet" icon="undo" disabled={!code} onClick={() => setCode(code.slice(0, -1))}>
        {t("class.code.back")}
      </Button>
      <div role="alert">{error !== undefined && <Callout tone="warn">{errorText(error)}</Callout>}</div>
    </div>
  );
}
