// What was mended in a study, and the ways on from the present node.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Repair } from "../../api/types";
import { pointName, StoneIcon } from "../../board";
import { faultText } from "../../common/records/faults";
import { t } from "../../strings";
import { Button, Callout, Confirm } from "../../ui";
import type { Desk, Place } from "./desk";
import { type Trail, trailTo } from "./trail";
import { type Branch, pathTo } from "./tree";
import { axesIn, nodeText } from "./words";

type Props = { desk: Desk; place: Place };

export function Repairs({ repairs }: { repairs: Repair[] }): JSX.Element {
  return (
    <Callout tone="warn">
      <b>{t("study.repairs")}</b>
      <ul class="record-faults">
        {repairs.map((repair) => (
          <li key={repair.code}>{faultText(repair)}</li>
        ))}
      </ul>
    </Callout>
  );
}

/** The continuations, where there is a choice of them. */
export function forkAt({ tree, viewAt }: Place): Branch[] {
  const children = tree[viewAt]?.children ?? [];
  return children.length > 1 ? children.flatMap((id) => tree[id] ?? []) : [];
}

export function Variations({ desk, place }: Props): JSX.Element | null {
  const fork = forkAt(place);
  const { info } = place.study;
  if (fork.length === 0) return null;
  return (
    <fieldset class="row study-actions" aria-label={t("study.variations")}>
      {fork.map((node) => (
        <Button key={node.id} aria-label={nodeText(node, info)} onClick={() => desk.go(node.id)}>
          {node.move && <StoneIcon color={node.move.color} />}
          {node.move ? pointName(node.move.point, info.height, axesIn(info)) : nodeText(node, info)}
        </Button>
      ))}
    </fieldset>
  );
}

export function NodeActions({ desk, place: { study, tree, line, at, removals } }: Props): JSX.Element {
  const [doomed, setDoomed] = useState<Trail>();
  const node = tree[at];
  const lastOnMainLine = pathTo(tree, at).findLast(({ row }) => row === 0);
  const aside = tree[line.at(-1) ?? 0]?.row !== 0;
  const remove = (trail: Trail): void => void desk.edit({ type: "remove" }, trail);
  const onlyAMove = node?.move && node.children.length === 0 && !node.commented;

  return (
    <div class="row study-actions">
      <Button kind="quiet" icon="pass" onClick={() => desk.play("pass")}>
        {t("study.pass")}
      </Button>
      <Button
        kind="quiet"
        icon="trash"
        disabled={at === 0 || node?.stop}
        onClick={() => (onlyAMove ? remove : setDoomed)(trailTo(tree, at))}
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
      {removals > 0 && study.restorable && (
        <Button kind="quiet" icon="undo" onClick={() => desk.edit({ type: "restore" })}>
          {t("study.restore")}
        </Button>
      )}
      {doomed && (
        <Confirm
          title={t("study.remove.title")}
          text={t("study.remove.text")}
          action={t("study.remove")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}
