import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./Button";
import { Callout, type CalloutProps } from "./feedback";
import { announce } from "./Messages";

/** Tells a screen reader of a text when it appears and when it changes. */
export function useAnnounced(text: string | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

type SayProps = Omit<CalloutProps, "children"> & { text: string; children?: ComponentChildren };

/** A callout that is also announced. The children follow the text. */
export function Say({ text, tone, icon, children }: SayProps): JSX.Element {
  useAnnounced(text);
  return (
    <Callout tone={tone} icon={icon}>
      {text} {children}
    </Callout>
  );
}

type Answer = [label: string, choose: () => void];

/** What the other side offers or asks, with the two answers. */
export function Question({ yes, no, ...say }: SayProps & { yes: Answer; no: Answer }): JSX.Element {
  return (
    <Say {...say}>
      <div class="row offer">
        <Button kind="primary" onClick={yes[1]}>
          {yes[0]}
        </Button>
        <Button onClick={no[1]}>{no[0]}</Button>
      </div>
    </Say>
  );
}
