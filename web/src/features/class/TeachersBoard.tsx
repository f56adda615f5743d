import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ClassBoard, Point } from "../../api/types";
import { Board } from "../../board";
import { t } from "../../strings";
import { BoardLayout, Button, Say, toastError } from "../../ui";
import { axesOfBoard, voteMarks } from "./tally";

function Question({ board }: { board: ClassBoard }): JSX.Element {
  const { position, marks, asking, revealed, own } = board;
  const answers = own.filter(({ point }) => point).length;
  // The device goes to the next pupil at a press, and back to the first with a new question.
  const [handedTo, handTo] = useState(0);
  useEffect(() => void (answers === 0 && handTo(0)), [answers]);
  const voter = Math.min(Math.max(handedTo, answers - 1), answers);
  const given = own[voter]?.point;
  const isOpen = asking && !revealed;
  const vote = (point: Point): void => void api.put("class/vote", { point, voter }).catch(toastError);
  const ghosts = given && isOpen ? { [given]: position.toMove } : {};
  const said = !isOpen ? "look" : given ? "voted" : (`ask.${position.toMove}` as const);
  return (
    <BoardLayout
      header={<h1>{t("class.board")}</h1>}
      board={
        <Board
          position={position}
          axes={axesOfBoard(board)}
          marks={{ ...marks, ...voteMarks(board), ghosts, highlights: { info: Object.keys(ghosts) } }}
          ghost={isOpen ? position.toMove : null}
          inspect
          onPoint={isOpen ? vote : undefined}
        />
      }
    >
      <div class="stack">
        <Say text={t(revealed ? "class.board.revealed" : `class.board.${said}`)} />
        {isOpen && given && voter + 1 < own.length && (
          <Button kind="primary" icon="person" onClick={() => handTo(voter + 1)}>
            {t("class.board.next")}
          </Button>
        )}
      </div>
    </BoardLayout>
  );
}

/** On a pupil's device. It covers whatever they were doing, which is there again afterwards. */
export function TeachersBoard({ board }: { board: ClassBoard }): JSX.Element {
  const cover = useRef<HTMLDialogElement>(null);
  useEffect(() => cover.current?.showModal(), []);
  return (
    <dialog
      ref={cover}
      class="class-cover"
      aria-label={t("class.board")}
      onClose={() => cover.current?.showModal()}
    >
      <Question board={board} />
    </dialog>
  );
}
