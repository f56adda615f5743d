// The class's list: who is here, and what the teacher can do about each name.
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { PupilDesk } from "../../api/types";
import { t } from "../../strings";
import {
  Button,
  Confirm,
  Dialog,
  Field,
  IconButton,
  LinkButton,
  navigate,
  Switch,
  toast,
  toastError,
} from "../../ui";
import { fieldsOf, NamesField } from "./ClassList";
import { Code } from "./pictures";
import { byName } from "./pupil";
import type { PartProps, Send } from "./teacher";

function RenameForm({
  label,
  name,
  onName,
}: {
  label: string;
  name: string;
  onName: (name: string) => Promise<boolean>;
}): JSX.Element {
  const rename = async (event: TargetedEvent<HTMLFormElement>): Promise<unknown> =>
    (await onName(fieldsOf(event).name ?? "")) && toast(t("class.renamed"));
  return (
    <form class="field-row" onSubmit={rename}>
      <Field label={label}>
        <input name="name" required maxLength={60} defaultValue={name} />
      </Field>
      <Button type="submit">{t("class.rename")}</Button>
    </form>
  );
}

function PupilDialog({
  pupil: { id: pupil, name, code },
  send,
  onClose,
}: {
  pupil: PupilDesk;
  send: Send;
  onClose: () => void;
}): JSX.Element {
  const [removing, setRemoving] = useState(false);
  const free = async (): Promise<unknown> =>
    (await send({ type: "free", pupil })) && toast(t("class.freed", { name }));
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <p class="class-given">
          <Code code={code} />
        </p>
        <RenameForm
          label={t("class.pupil.name")}
          name={name}
          onName={(name) => send({ type: "rename", pupil, name })}
        />
        <Button onClick={free}>{t("class.free")}</Button>
        <Button onClick={() => send({ type: "new_code", pupil })}>{t("class.newCode")}</Button>
        <p class="muted small">{t("class.free.help")}</p>
        <Button kind="danger" icon="trash" onClick={() => setRemoving(true)}>
          {t("class.remove")}
        </Button>
      </div>
      {removing && (
        <Confirm
          title={t("class.remove.title", { name })}
          text={t("class.remove.text")}
          action={t("class.remove")}
          onConfirm={() => send({ type: "remove", pupil })}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}

export function Roster({ view, send }: PartProps): JSX.Element {
  const [openId, setOpenId] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const open = view.pupils.find(({ id }) => id === openId);

  const [leaver, setLeaver] = useState<PupilDesk>();
  function attend(pupil: PupilDesk, present: boolean): void {
    const matches = view.activity.kind === "games" ? (view.round?.matches ?? []) : [];
    const isPlaying = matches.some(
      (m) => m.game && m.result === "none" && [m.black, m.white].includes(pupil.id),
    );
    if (isPlaying && !present) setLeaver(pupil);
    else void send({ type: "attend", pupil: pupil.id, present });
  }

  async function enrol(event: TargetedEvent<HTMLFormElement>): Promise<void> {
    const form = event.currentTarget;
    if (await send({ type: "enrol", names: fieldsOf(event).names })) form.reset();
  }

  const erase = (): void =>
    void api.delete(`classes/${view.id}`).then(() => navigate("#/classes"), toastError);
  return (
    <>
      <div class="row">
        <LinkButton kind="primary" icon="print" href={`#/classes/${view.id}/codes`}>
          {t("class.codes")}
        </LinkButton>
        <p class="muted">{t("class.attend.help")}</p>
      </div>
      <ul class="class-grid">
        {view.pupils.toSorted(byName).map((pupil) => (
          <li key={pupil.id} class="class-line">
            <Switch
              label={pupil.name}
              checked={!pupil.absent}
              onChange={(present) => attend(pupil, present)}
            />
            <IconButton
              icon="more"
              label={t("class.pupil.more", { name: pupil.name })}
              onClick={() => setOpenId(pupil.id)}
            />
          </li>
        ))}
      </ul>
      {leaver && (
        <Confirm
          title={t("class.leave.title", { name: leaver.name })}
          text={t("class.leave.text")}
          action={t("class.absent")}
          onConfirm={() => send({ type: "attend", pupil: leaver.id, present: false })}
          onClose={() => setLeaver(undefined)}
        />
      )}
      <form class="card stack class-form" onSubmit={enrol}>
        <NamesField />
        <Button type="submit" icon="plus">
          {t("class.enrol")}
        </Button>
      </form>
      <div class="card stack class-form">
        <RenameForm
          label={t("class.name")}
          name={view.name}
          onName={(name) => send({ type: "rename_class", name })}
        />
        <Button kind="danger" icon="trash" onClick={() => setDeleting(true)}>
          {t("class.delete")}
        </Button>
      </div>
      {open && <PupilDialog pupil={open} send={send} onClose={() => setOpenId(undefined)} />}
      {deleting && (
        <Confirm
          title={t("class.remove.title", { name: view.name })}
          text={t("class.delete.text")}
          action={t("class.delete")}
          onConfirm={erase}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

/** A card for each pupil, to cut out. It has no address, since that may change. */
export function CodeCards({ view }: PartProps): JSX.Element {
  return (
    <div class="page stack">
      <div class="row no-print">
        <LinkButton icon="back" href={`#/classes/${view.id}/pupils`}>
          {view.name}
        </LinkButton>
        <Button kind="primary" icon="print" onClick={() => print()}>
          {t("class.print")}
        </Button>
      </div>
      <h1 class="visually-hidden">{t("class.codes")}</h1>
      <ul class="class-cards">
        {view.pupils.toSorted(byName).map(({ id, name, code }) => (
          <li key={id}>
            <span class="muted small">{view.name}</span>
            <b>{name}</b>
            <Code code={code} />
          </li>
        ))}
      </ul>
    </div>
  );
}
