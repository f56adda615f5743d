// What the panel says of the present node, and the ways on from it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pointName, StoneIcon } from "../board";
import { t } from "../strings";
import { announce, Button, Callout, Confirm, Dialog, Field } from "../ui";
import type { Desk, Place } from "./desk";
import { type Branch, pathTo } from "./tree";
import type { Fault } from "./types";
import { faultText, nodeText } from "./words";

type Props = { desk: Desk; place: Place };

export function Repairs({ repairs }: { repairs: Fault[] }): JSX.Element {
  return (
    <Callout tone="warn">
      <b>{t("study.repairs")}</b>
      <ul class="study-faults">
        {repairs.map((repair) => (
          <li key={repair.code}>{faultText(repair)}</li>
        ))}
      </ul>
    </Callout>
  );
}

export function Comment({ desk, place: { study, tree, view, at, viewAt } }: Props): JSX.Element {
  const [writing, setWriting] = useState(false);
  // It outlives the dialog, so that a stray Escape or a failed save loses no words.
  const [draft, setDraft] = useState<{ at: number; text: string }>();
  const text = draft?.at === at ? draft.text : view.comment;
  const node = tree[viewAt];

  useEffect(() => {
    if (view.comment) announce(view.comment);
  }, [viewAt]);

  function discard(): void {
    setDraft(undefined);
    setWriting(false);
  }

  async function save(): Promise<void> {
    if (text === view.comment || (await desk.edit({ type: "comment", text }))) discard();
  }

  return (
    <div class="study-comment">
      <div class="study-comment-head">
        <b>{[node && nodeText(node, study.info.height), view.name].filter(Boolean).join(" · ")}</b>
        <Button kind="quiet" icon="comment" aria-haspopup="dialog" onClick={() => setWriting(true)}>
          {view.comment ? t("study.comment.edit") : t("study.comment.add")}
        </Button>
      </div>
      {view.comment && <p dir="auto">{view.comment}</p>}
      {writing && (
        <Dialog
          title={t("study.comment")}
          onClose={() => setWriting(false)}
          actions={
            <>
              <Button onClick={discard}>{t("common.cancel")}</Button>
              <Button kind="primary" onClick={save}>
                {t("study.save")}
              </Button>
            </>
          }
        >
          <Field label={node ? nodeText(node, study.info.height) : ""}>
            <textarea
              rows={7}
              dir="auto"
              autofocus
              value={text}
              onInput={(event) => setDraft({ at, text: event.currentTarget.value })}
            />
          </Field>
        </Dialog>
      )}
    </div>
  );
}

/** The continuations, where there is a choice of them. */
export function forkAt({ tree, viewAt }: Place): Branch[] {
  const children = tree[viewAt]?.children ?? [];
  return children.length > 1 ? children.flatMap((id) => tree[id] ?? []) : [];
}

export function Variations({ desk, place }: Props): JSX.Element | null {
  const fork = forkAt(place);
  const { height } = place.study.info;
  if (fork.length === 0) return null;
  return (
    <fieldset class="row study-actions" aria-label={t("study.variations")}>
      {fork.map((node) => (
        <Button key={node.id} aria-label={nodeText(node, height)} onClick={() => desk.go(node.id)}>
          {node.move && <StoneIcon color={node.move.color} />}
          {node.move ? pointName(node.move.point, height) : nodeText(node, height)}
        </Button>
      ))}
    </fieldset>
  );
}

export function NodeActions({ desk, place: { tree, line, at } }: Props): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const node = tree[at];
  const lastOnMainLine = pathTo(tree, at).findLast(({ row }) => row === 0);
  const aside = tree[line.at(-1) ?? 0]?.row !== 0;
  const remove = (): void => void desk.edit({ type: "remove" });
  const onlyAMove = node?.move && node.children.length === 0 && !node.commented;

  return (
    <div class="row study-actions">
      <Button kind="quiet" icon="pass" onClick={() => desk.play("pass")}>
        {t("study.pass")}
      </Button>
      <Button
        kind="quiet"
        icon="trash"
        disabled={at === 0}
        onClick={onlyAMove ? remove : () => setConfirming(true)}
      >
        {t("study.remove")}
      </Button>
      <Button
        kind="quiet"
        icon="undo"
        disabled={!aside}
        onClick={() => desk.go(lastOnMainLine?.id ?? 0, true)}
      >
        {t("study.mainLine")}
      </Button>
      {confirming && (
        <Confirm
          title={t("study.remove.title")}
          text={t("study.remove.text")}
          action={t("study.remove")}
          onConfirm={remove}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
