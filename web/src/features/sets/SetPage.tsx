import type { JSX, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { SetContents } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { tallyOf } from "../../common/sets/SetCards";
import { t } from "../../strings";
import {
  Button,
  Confirm,
  Dialog,
  Field,
  IconButton,
  LinkButton,
  Loading,
  navigate,
  Problem,
  toastError,
  useTitle,
} from "../../ui";

/** So many problems are listed at a time. */
const pageLength = 200;
const longestName = 120;
const signs = { new: "", solved: "✓", missed: "✕", due: "↻" } as const;

type Props = { set: SetContents; reload: () => void };

function RenameDialog({ set, reload, onClose }: Props & { onClose: () => void }): JSX.Element {
  const form = useId();
  const [name, setName] = useState(set.name);

  function save(event: TargetedEvent): void {
    event.preventDefault();
    api.put(`sets/${set.id}/name`, { name }).then(reload).then(onClose, toastError);
  }

  const action = (
    <Button kind="primary" type="submit" form={form}>
      {t("study.save")}
    </Button>
  );
  return (
    <Dialog title={t("sets.rename")} onClose={onClose} actions={action}>
      <form id={form} onSubmit={save}>
        <Field label={t("sets.name")}>
          <input
            autofocus
            required
            maxLength={longestName}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
      </form>
    </Dialog>
  );
}

function SetMenu({ set, reload }: Props): JSX.Element {
  const [open, setOpen] = useState<"menu" | "rename" | "restart" | "delete">();
  const close = (): void => setOpen(undefined);
  const changes = {
    restart: () => api.delete(`sets/${set.id}/progress`).then(reload, toastError),
    delete: () =>
      api.delete(`sets/${set.id}`).then(() => navigate("#/problems", { replace: true }), toastError),
  };
  const icons = { rename: "edit", restart: "retry", delete: "trash" } as const;
  return (
    <>
      <IconButton icon="more" label={t("play.more")} aria-haspopup="dialog" onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={set.name} onClose={close}>
          <div class="menu">
            {(["rename", "restart", "delete"] as const).map((item) => (
              <Button key={item} kind="quiet" icon={icons[item]} onClick={() => setOpen(item)}>
                {t(`sets.${item}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {open === "rename" && <RenameDialog set={set} reload={reload} onClose={close} />}
      {(open === "restart" || open === "delete") && (
        <Confirm
          title={set.name}
          text={t(`sets.${open}.text`)}
          action={t(`sets.${open}`)}
          onConfirm={changes[open]}
          onClose={close}
        />
      )}
    </>
  );
}

function Numbers({ set: { id, states, next, total } }: { set: SetContents }): JSX.Element {
  const [first, setFirst] = useState(Math.floor(Math.max(next - 1, 0) / pageLength) * pageLength);
  const starts = Array.from({ length: Math.ceil(total / pageLength) }, (_, page) => page * pageLength);
  return (
    <>
      {total > pageLength && (
        <Field label={t("sets.problems")}>
          <select value={first} onChange={(event) => setFirst(Number(event.currentTarget.value))}>
            {starts.map((start) => (
              <option key={start} value={start}>
                {start + 1}–{Math.min(start + pageLength, total)}
              </option>
            ))}
          </select>
        </Field>
      )}
      <ol class="set-numbers" aria-label={t("sets.problems")}>
        {states.slice(first, first + pageLength).map((state, index) => {
          const number = first + index + 1;
          const label = t(`sets.state.${state}`, { number });
          return (
            <li key={number}>
              <a href={`#/problems/${id}/${number}`} data-state={state} aria-label={label} title={label}>
                {number}
                <small>{signs[state]}</small>
              </a>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Onward({ set }: { set: SetContents }): JSX.Element {
  const begun = set.states.some((state) => state !== "new");
  return (
    <div class="card card-onward">
      <div>
        <strong>{tallyOf(set)}</strong>
        <p>
          {t(set.next > 0 ? "sets.repeats" : set.solved === set.total ? "sets.finished" : "sets.resting")}
        </p>
      </div>
      {set.next > 0 && (
        <LinkButton kind="primary" large icon="target" href={`#/problems/${set.id}/${set.next}`}>
          {t(begun ? "puzzles.continue" : "puzzles.start")}
        </LinkButton>
      )}
    </div>
  );
}

export function SetPage({ id }: { id: string }): JSX.Element {
  const { data: set, error, reload } = useFresh<SetContents>(`sets/${id}`);
  useTitle(set?.name ?? t("sets.title"));
  if (error) return <Problem title={t("sets.missing")} error={error} onRetry={reload} />;
  if (!set) return <Loading />;
  return (
    <div class="page stack sets">
      <header class="set-header">
        <IconButton icon="back" label={t("sets.all")} onClick={() => navigate("#/problems")} />
        <h1>{set.name}</h1>
        <SetMenu set={set} reload={reload} />
      </header>
      <Onward set={set} />
      <Numbers set={set} />
    </div>
  );
}
