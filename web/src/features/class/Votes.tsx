import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import { Board, pointName } from "../../board";
import { t } from "../../strings";
import { BoardLayout, Button, LinkButton, navigate, Switch, toastError } from "../../ui";
import { axesOfBoard, tally, voteMarks } from "./tally";
import type { PartProps } from "./teacher";

/** The projector's board during a question. The votes stay hidden until all have thought for themselves. */
export function Votes({ view: { id, name, board, pupils } }: PartProps): JSX.Element | null {
  useEffect(() => void (board || navigate(`#/classes/${id}`, { replace: true })), [board]);
  if (!board?.showing) return null;
  const { position, marks, showing, revealed } = board;
  const [votes, axes] = [tally(board), axesOfBoard(board)];
  const given = votes.reduce((sum, [, count]) => sum + count, 0);
  const reveal = (revealed: boolean): void =>
    void api.put(`classes/${id}/board`, { ...showing, revealed }).catch(toastError);
  const stop = (): void => void api.delete(`classes/${id}/board`).catch(toastError);
  return (
    <BoardLayout
      header={<h1>{name}</h1>}
      board={<Board position={position} axes={axes} marks={{ ...marks, ...voteMarks(board) }} />}
      controls={
        <>
          <LinkButton kind="primary" href={`#/study/${showing.study}?node=${showing.node}`}>
            {t("class.board.back")}
          </LinkButton>
          <Button onClick={stop}>{t("class.show.stop")}</Button>
        </>
      }
    >
      <div class="stack">
        <h2>{t(board.asking ? `class.board.ask.${position.toMove}` : "class.board")}</h2>
        <p role="status">
          {t("class.votes", { given, all: Math.max(given, pupils.filter(({ absent }) => !absent).length) })}
        </p>
        <Switch label={t("class.votes.show")} checked={revealed} onChange={reveal} />
        {revealed && (
          <p>
            {votes
              .map(([point, count]) =>
                `${pointName(point, position.height, axes)}: ${count}`.replaceAll(" ", "\u00a0"),
              )
              .join(" · ")}
          </p>
        )}
      </div>
    </BoardLayout>
  );
}
