import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The title of an open move. It takes the focus when it appears, since the button that led here is gone. */
export function Heading({ title, detail }: { title: string; detail: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // On a phone, the list was below the board.
    window.scrollTo(0, 0);
  }, [detail]);
  return (
    <div class="review-heading">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p class="small muted">{detail}</p>
    </div>
  );
}
