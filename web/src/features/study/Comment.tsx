// The present node's comment, the dialog for writing one, and those not yet saved.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../strings";
import { announce, Button, Callout, Dialog, Field } from "../../ui";
import type { Desk, Place } from "./desk";
import { type Draft, draftsOf, dropDraft, keepDraft } from "./drafts";
import { find, trailTo } from "./trail";
import { nodeText } from "./words";

type Props = { desk: Desk; place: Place };

function shownLabel({ study, tree, viewAt }: Place): string {
  const node = tree[viewAt];
  return node ? nodeText(node, study.info) : "";
}

function CommentDialog({
  desk,
  place,
  begun,
  onClose,
}: Props & { begun: Draft; onClose: () => void }): JSX.Element {
  const { study, tree, view, viewAt } = place;
  const [draft, setDraft] = useState(begun);
  const [saving, setSaving] = useState(false);
  const node = find(tree, draft.trail);
  const overtaken = node === viewAt && view.comment !== draft.original && view.comment !== draft.text;

  function write(text: string): void {
    setDraft({ ...draft, text });
    keepDraft(study.id, { ...draft, text });
  }

  function discard(): void {
    dropDraft(study.id, draft);
    onClose();
  }

  async function save(): Promise<void> {
    setSaving(true);
    // Words whose move has gone join those of the move on show.
    const text = node === undefined ? [view.comment, draft.text].filter(Boolean).join("\n\n") : draft.text;
    const trail = node === undefined ? trailTo(tree, viewAt) : draft.trail;
    const unchanged = node === viewAt && text === view.comment;
    if (unchanged || (await desk.edit({ type: "comment", text }, trail))) discard();
    else setSaving(false);
  }

  const actions = (
    <>
      <Button onClick={discard}>{t("common.cancel")}</Button>
      <Button kind="primary" disabled={saving} onClick={save}>
        {node === undefined ? t("study.comment.saveHere") : t("study.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("study.comment")} onClose={onClose} actions={actions}>
      <div class="stack">
        {node === undefined && (
          <Callout tone="warn">{t("study.comment.gone", { here: shownLabel(place) })}</Callout>
        )}
        {overtaken && (
          <Callout tone="warn">
            {t("study.comment.overtaken")}
            <p class="study-words" dir="auto">
              {view.comment || t("study.comment.none")}
            </p>
          </Callout>
        )}
        <Field label={draft.label}>
          <textarea
            rows={7}
            dir="auto"
            autofocus
            readOnly={saving}
            value={draft.text}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </Field>
      </div>
    </Dialog>
  );
}

export function Comment({ desk, place }: Props): JSX.Element {
  const { study, tree, view, viewAt } = place;
  const [writing, setWriting] = useState<Draft>();
  const drafts = draftsOf(study.id);

  useEffect(() => {
    if (view.comment) announce(view.comment);
  }, [viewAt]);

  function resume(draft: Draft): void {
    desk.go(find(tree, draft.trail) ?? viewAt);
    setWriting(draft);
  }

  function begin(): void {
    const { comment } = view;
    resume(
      drafts.find(({ trail }) => find(tree, trail) === viewAt) ?? {
        id: String(Math.random()),
        trail: trailTo(tree, viewAt),
        label: shownLabel(place),
        original: comment,
        text: comment,
      },
    );
  }

  return (
    <div class="study-comment">
      <div class="study-comment-head">
        <b>{[shownLabel(place), view.name].filter(Boolean).join(" · ")}</b>
        <Button kind="quiet" icon="comment" aria-haspopup="dialog" onClick={begin}>
          {view.comment ? t("study.comment.edit") : t("study.comment.add")}
        </Button>
      </div>
      {view.gameComment && (
        <p class="study-words" dir="auto">
          <b>{t("study.gameComment")}</b> {view.gameComment}
        </p>
      )}
      {view.comment && (
        <p class="study-words" dir="auto">
          {view.comment}
        </p>
      )}
      {drafts.map((draft) => (
        <Button key={draft.id} class="study-draft" icon="edit" onClick={() => resume(draft)}>
          {t("study.comment.unsaved", { move: draft.label })}
        </Button>
      ))}
      {writing && (
        <CommentDialog desk={desk} place={place} begun={writing} onClose={() => setWriting(undefined)} />
      )}
    </div>
  );
}
