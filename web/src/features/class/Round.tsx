// Every board of the round, live, with what the teacher can do about each.
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { ClassMatch, MatchResult, Round as RoundView } from "../../api/types";
import { colorName, Diagram, StoneIcon } from "../../board";
import { stonesIn } from "../../common/games/listing";
import { colors, termsText } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Dialog, Field, LinkButton } from "../../ui";
import { fieldsOf } from "./ClassList";
import { byName, hrefOfGame } from "./pupil";
import { computer, nameOf, type PartProps } from "./teacher";

type Props = PartProps & { round: RoundView };

function stateOf({ view }: PartProps, { result, board, ...match }: ClassMatch): string {
  if (result === "draw") return t("play.result.draw");
  if (result !== "none") return t("class.wins.name", { name: nameOf(view, match[result]) });
  if (!board) return t("class.notBegun");
  return board.phase === "counting" ? t("games.counting") : t("class.moves", { count: board.moves });
}

function MatchDialog(
  props: PartProps & { match: ClassMatch; number: number; onClose: () => void },
): JSX.Element {
  const { view, send, match, number, onClose } = props;
  const { black, white } = match;
  function act(type: "result" | "replay", result?: MatchResult): void {
    onClose();
    void send({ type, match: number, black, white, result });
  }
  return (
    <Dialog
      title={t("games.between", { black: nameOf(view, black), white: nameOf(view, white) })}
      onClose={onClose}
    >
      <div class="stack">
        {match.watch && (
          <LinkButton kind="primary" icon="eye" href={hrefOfGame(match)}>
            {t("class.watch")}
          </LinkButton>
        )}
        <h3>{t("class.result")}</h3>
        {colors.map((color) => (
          <Button key={color} onClick={() => act("result", color)}>
            <StoneIcon color={color} /> {t("class.wins.name", { name: nameOf(view, match[color]) })}
          </Button>
        ))}
        <Button onClick={() => act("result", "draw")}>{t("play.result.draw")}</Button>
        {match.entered && <Button onClick={() => act("result", "none")}>{t("class.result.none")}</Button>}
        {match.game && (
          <Button kind="quiet" icon="retry" onClick={() => act("replay")}>
            {t("class.replay")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function PairDialog({ view, round, send, onClose }: Props & { onClose: () => void }): JSX.Element {
  const isBusy = (id: string): boolean =>
    round.matches.some((m) => m.result === "none" && (m.black === id || m.white === id));
  const pupils = view.pupils
    .toSorted(byName)
    .sort((a, b) => Number(isBusy(a.id) || a.absent) - Number(isBusy(b.id) || b.absent));
  const [first] = useState(pupils.map(({ id }) => id));
  const most = round.settings.game === "atari" ? 4 : round.settings.size < 13 ? 5 : 9;

  async function pair(event: TargetedEvent<HTMLFormElement>): Promise<void> {
    const { black, white, handicap } = fieldsOf(event);
    if (await send({ type: "pair", black, white, handicap: Number(handicap) })) onClose();
  }

  return (
    <Dialog title={t("class.pair")} onClose={onClose}>
      <form class="stack" onSubmit={pair}>
        {colors.map((color, i) => (
          <Field key={color} label={colorName(color)}>
            <select name={color}>
              {[...first.slice(i), ...first.slice(0, i), computer].map((id) => (
                <option key={id} value={id}>
                  {nameOf(view, id)}
                </option>
              ))}
            </select>
          </Field>
        ))}
        <Field label={t("new.handicap")}>
          <select name="handicap">
            {[0, 2, 3, 4, 5, 6, 7, 8, 9]
              .filter((count) => count <= most)
              .map((count) => (
                <option key={count} value={count}>
                  {count === 0 ? t("new.handicap.none") : t("new.stones", { count })}
                </option>
              ))}
          </select>
        </Field>
        <p class="muted small">{t("class.pair.help")}</p>
        <Button kind="primary" type="submit">
          {t("class.pair")}
        </Button>
      </form>
    </Dialog>
  );
}

export function Round(props: Props): JSX.Element {
  const { view, round } = props;
  const [open, setOpen] = useState<string>();
  const close = (): void => setOpen(undefined);
  // A leaver's match moves the others up, so the open one is known by its players.
  const keys = round.matches.map(({ black, white }, i) =>
    [
      black,
      white,
      round.matches.slice(0, i).filter((m) => m.black === black && m.white === white).length,
    ].join(),
  );
  const opened = keys.indexOf(open ?? "");
  const { size } = round.settings;
  const waiting = view.pupils.filter(
    ({ id, absent }) => !absent && !round.matches.some((m) => m.black === id || m.white === id),
  );
  return (
    <>
      <div class="row">
        <h2>{t("class.round", { number: round.number })}</h2>
        <p class="muted">
          {termsText(round.settings)} ·{" "}
          {t("class.over", {
            over: round.matches.filter(({ result }) => result !== "none").length,
            all: round.matches.length,
          })}
        </p>
        <Button icon="plus" onClick={() => setOpen("pair")}>
          {t("class.pair")}
        </Button>
      </div>
      {waiting.length > 0 && (
        <p>{t("class.waiting", { names: waiting.map(({ name }) => name).join(", ") })}</p>
      )}
      <ul class="class-boards">
        {round.matches.map((match, i) => (
          <li key={keys[i]}>
            <button
              type="button"
              aria-haspopup="dialog"
              data-over={match.result !== "none"}
              onClick={() => setOpen(keys[i])}
            >
              <Diagram
                position={
                  match.board ? stonesIn(match.board) : { width: size, height: size, black: [], white: [] }
                }
              />
              {colors.map((color) => (
                <span
                  key={color}
                  class="class-player"
                  data-ahead={(match.result === "none" ? match.board?.toMove : match.result) === color}
                >
                  <StoneIcon color={color} />
                  <span>{nameOf(view, match[color])}</span>
                  {color === "black" && match.handicap ? `+${match.handicap}` : ""}
                </span>
              ))}
              <span class="class-state small muted">{stateOf(props, match)}</span>
            </button>
          </li>
        ))}
      </ul>
      {open === "pair" && <PairDialog {...props} onClose={close} />}
      {round.matches[opened] && (
        <MatchDialog {...props} match={round.matches[opened]} number={opened} onClose={close} />
      )}
    </>
  );
}
