import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../strings";
import { Button, IconButton } from "./Button";
import { closeOnBack } from "./history";
import { TapShield } from "./presses";

type DialogProps = {
  title: string;
  onClose: () => void;
  /** Buttons that stay in view below the content. */
  actions?: ComponentChildren;
  children: ComponentChildren;
};

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet from the bottom. Back closes it. */
export function Dialog({ title, onClose, actions, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [shown, setShown] = useState(false);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    setShown(true);
    // Closing before removal gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={titleId}
      // The event also comes, late, from a dialog already removed; by then another may have taken its place.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("common.close")} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      {/* Whatever is shown last lies on top. */}
      {shown && <TapShield />}
    </dialog>
  );
}

type ConfirmProps = {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
};

/** Asks before something that cannot be taken back. */
export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button onClick={onClose}>{t("common.cancel")}</Button>
      <Button kind="danger" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
