import type { AnchorHTMLAttributes, ButtonHTMLAttributes, JSX, TargetedMouseEvent } from "preact";
import { Icon, type IconName } from "./Icon";
import { allowRepeat } from "./presses";

type Look = {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  large?: boolean;
  class?: string;
};

type Press = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "type" | "disabled" | "role"> & {
  class?: string;
  type?: "button" | "submit";
  disabled?: boolean;
  /** Each of several quick presses counts. Otherwise a double tap is one press. */
  repeats?: boolean;
};

/** A disabled button keeps the keyboard's focus, which a natively disabled one would drop in mid-game. */
function Pressable({ disabled, repeats, onClick, type = "button", ...rest }: Press): JSX.Element {
  function press(event: TargetedMouseEvent<HTMLButtonElement>): void {
    if (repeats) allowRepeat();
    if (disabled) event.preventDefault();
    else onClick?.(event);
  }
  return <button {...rest} type={type} aria-disabled={disabled || undefined} onClick={press} />;
}

function classes({ kind = "plain", large, class: extra = "" }: Look): string {
  return `button button-${kind} ${large ? "button-large" : ""} ${extra}`;
}

export function Button({ kind, icon, large, class: extra, children, ...rest }: Look & Press): JSX.Element {
  return (
    <Pressable {...rest} class={classes({ kind, large, class: extra })}>
      {icon && <Icon name={icon} />}
      {children}
    </Pressable>
  );
}

type Link = Pick<AnchorHTMLAttributes<HTMLAnchorElement>, "children" | "download" | "onClick"> & {
  href: string;
};

export function LinkButton({ kind, icon, large, class: extra, children, ...rest }: Look & Link): JSX.Element {
  return (
    <a {...rest} class={classes({ kind, large, class: extra })}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

type Labelled = Press & { icon: IconName; label: string };

/** An icon alone; the label is its name and its tooltip. */
export function IconButton({ icon, label, class: extra = "", ...rest }: Labelled): JSX.Element {
  return (
    <Pressable {...rest} class={`button button-quiet button-icon ${extra}`} aria-label={label} title={label}>
      <Icon name={icon} />
    </Pressable>
  );
}

/** An icon above a short label, for the controls of a BoardLayout. */
export function Tool({ icon, label, class: extra = "", ...rest }: Labelled): JSX.Element {
  return (
    <Pressable {...rest} class={`button button-quiet button-tool ${extra}`}>
      <Icon name={icon} />
      {label}
    </Pressable>
  );
}
