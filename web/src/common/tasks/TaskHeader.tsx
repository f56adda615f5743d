import type { ComponentChildren, JSX } from "preact";
import { IconButton, navigate } from "../../ui";

type Props = {
  back: { label: string; href: string };
  title: string;
  detail: string;
  /** Stands at the far end. */
  children?: ComponentChildren;
};

/** The two lines above a puzzle or a problem. */
export function TaskHeader({ back, title, detail, children }: Props): JSX.Element {
  return (
    <div class="task-header">
      <IconButton icon="back" label={back.label} onClick={() => navigate(back.href)} />
      <div>
        <h1>{title}</h1>
        <p class="muted small">{detail}</p>
      </div>
      {children}
    </div>
  );
}
