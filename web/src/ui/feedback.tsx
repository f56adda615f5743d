import type { ComponentChildren, JSX } from "preact";
import { errorText } from "../api/client";
import { t } from "../strings";
import { Button, LinkButton } from "./Button";
import { Icon, type IconName } from "./Icon";

const toneIcons = { info: "info", good: "check", warn: "warning", bad: "close" } as const;

export type CalloutProps = { tone?: keyof typeof toneIcons; icon?: IconName; children: ComponentChildren };

/** A sentence or two set off from the text around it. */
export function Callout({ tone = "info", icon = toneIcons[tone], children }: CalloutProps): JSX.Element {
  return (
    <div class={`callout callout-${tone}`}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

export function Spinner(): JSX.Element {
  return <span class="spinner" aria-hidden="true" />;
}

export function Progress({ value, max, label }: { value: number; max: number; label: string }): JSX.Element {
  return <progress class="progress" value={value} max={max} aria-label={label} />;
}

/** Stands in for a page on its way. It appears late, so that a quick load shows no flash. */
export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      <Spinner /> {t("common.loading")}
    </p>
  );
}

type ProblemProps = { title?: string; error?: unknown; onRetry?: () => void };

/** Stands in for a page that cannot be shown. */
export function Problem({ title, error, onRetry }: ProblemProps): JSX.Element {
  return (
    <div class="page problem" role="alert">
      <h1>{title ?? errorText(error)}</h1>
      {title && error !== undefined && <p class="muted">{errorText(error)}</p>}
      <div class="row">
        {onRetry && <Button onClick={onRetry}>{t("common.retry")}</Button>}
        <LinkButton kind="primary" href="#/">
          {t("common.home")}
        </LinkButton>
      </div>
    </div>
  );
}
