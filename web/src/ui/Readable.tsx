import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

type Props = { class?: string; about: string | null; children: ComponentChildren };

/** Words in a BoardLayout's panel. Whenever what they are about changes, the page scrolls just enough to clear them of the controls. Null leaves it still. */
export function Readable({ class: extra = "", about, children }: Props): JSX.Element {
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (about === null) return;
    const reveal = (): void => words.current?.scrollIntoView({ block: "nearest" });
    // A part may arrive later, such as a lesson's title.
    const observer = new ResizeObserver(reveal);
    if (words.current) observer.observe(words.current);
    return () => observer.disconnect();
  }, [about]);
  return (
    <div class={`readable ${extra}`} ref={words}>
      {children}
    </div>
  );
}
