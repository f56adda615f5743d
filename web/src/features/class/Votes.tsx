import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Board, type Candidate, pointName } from "../../board";
import { t } from "../../strings";
import { BoardLayout, Button, LinkButton, navigate, Problem, Switch, toastError } from "../../ui";
import type { PartProps } from "./teacher";

/** The projector's board during a question. The votes stay hidden until all have thought for themselves. */
export function Votes({ view: { id, name, board, pupils } }: PartProps): JSX.Element {
  const [revealed, setRevealed] = useState(false);
  if (!board) return <Problem title={t("class.board.none")} onRetry={() => navigate(`#/classes/${id}`)} />;
  const { position, marks, study } = board;
  const votes = Object.entries(board.votes).sort(([, a], [, b]) => b - a);
  const given = votes.reduce((sum, [, count]) => sum + count, 0);
  const candidates = votes.map(
    ([point, count]): Candidate => ({
      point,
      text: String(count),
      letter: String(count),
      tone: count === votes[0]?.[1] ? "good" : "info",
    }),
  );
  const stop = (): void =>
    void api.delete(`classes/${id}/board`).then(() => navigate(`#/classes/${id}`), toastError);
  return (
    <BoardLayout
      header={<h1>{name}</h1>}
      board={<Board position={position} marks={{ ...marks, candidates: revealed ? candidates : [] }} />}
      controls={
        <>
          <LinkButton kind="primary" href={`#/study/${study}?node=${board.node}`}>
            {t("class.board.back")}
          </LinkButton>
          <Button onClick={stop}>{t("class.show.stop")}</Button>
        </>
      }
    >
      <div class="stack">
        <h2>{t(board.asking ? `class.board.ask.${position.toMove}` : "class.board")}</h2>
        <p role="status">
          {t("class.votes", { given, all: Math.max(given, pupils.filter(({ online }) => online).length) })}
        </p>
        <Switch label={t("class.votes.show")} checked={revealed} onChange={setRevealed} />
        {revealed && (
          <p>
            {votes
              .map(([point, count]) => `${pointName(point, position.height, "go")}:\u00a0${count}`)
              .join(" · ")}
          </p>
        )}
      </div>
    </BoardLayout>
  );
}
