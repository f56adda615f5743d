// The cards that lead from the home page.
import type { ComponentChildren, JSX } from "preact";
import { Diagram, type Marks, parseDiagram, type Stones } from "../../board";
import { type Choices, optionsOf } from "../../common/games/choices";
import { clockText } from "../../common/games/clock";
import { startGame } from "../../common/games/startGame";
import { t } from "../../strings";
import { Icon, IconButton } from "../../ui";

/** Each way in has a corner of a board as its picture. */
const pictures = {
  learn: { position: picture(". . .", ". X .", ". . ."), marks: { liberties: ["cb", "bc", "dc", "cd"] } },
  puzzles: { position: picture("X O .", "X O X", ". X ."), marks: { highlights: { good: ["db"] } } },
  go: { position: picture(". X O", "X X O", ". O .") },
  even: { position: picture(". . .", "X X O", "X O O") },
  review: { position: picture("O . .", ". X .", "O . X"), marks: { shapes: { cc: "cross" } } },
  habits: { position: picture(". O .", "O X .", ". . X"), marks: { shapes: { cc: "triangle" } } },
  atari: { position: picture(". X .", "X O X", ". . ."), marks: { highlights: { bad: ["cd"] } } },
  bots: { position: picture(". . .", "X O .", "O X .") },
  friend: { position: picture(". . O", ". . .", "X . .") },
  invite: { position: picture(". . .", "X . O", ". . .") },
} satisfies Record<string, { position: Stones; marks?: Marks }>;

/** Three rows in the middle of a 5×5 board, so that the lines run off every side. */
function picture(...rows: string[]): Stones {
  return parseDiagram([". . . . .", ...rows.map((row) => `. ${row} .`), ". . . . ."].join("\n"));
}

type WayProps = { name: keyof typeof pictures; title: string; detail: string };

function WayContent({ name, title, detail }: WayProps): JSX.Element {
  return (
    <>
      <Diagram {...pictures[name]} view={{ left: 1, top: 1, right: 3, bottom: 3 }} />
      <span class="way-text">
        <b>{title}</b> <span>{detail}</span>
      </span>
    </>
  );
}

export function LinkWay({
  href,
  first,
  ...words
}: WayProps & { href: string; first?: boolean }): JSX.Element {
  return (
    <li class={first ? "way way-first" : "way"}>
      <a class="way-main" href={href}>
        <WayContent {...words} />
        {first && <Icon name="forward" />}
      </a>
    </li>
  );
}

type GameWayProps = WayProps & { choices: Choices; onOptions?: () => void; children?: ComponentChildren };

/** One tap starts the game; the button beside it opens the choices. */
export function GameWay({ name, title, detail, choices, onOptions, children }: GameWayProps): JSX.Element {
  const { clock } = choices;
  return (
    <li class="way">
      <button type="button" class="way-main" onClick={() => startGame(optionsOf(choices))}>
        <WayContent name={name} title={title} detail={clock ? `${detail} · ${clockText(clock)}` : detail} />
      </button>
      {children}
      {onOptions && (
        <IconButton icon="settings" label={t("home.options", { game: title })} onClick={onOptions} />
      )}
    </li>
  );
}

/** A way in that has questions to ask first. */
export function DialogWay({ name, onOpen }: { name: "invite" | "bots"; onOpen: () => void }): JSX.Element {
  return (
    <li class="way">
      <button type="button" class="way-main" aria-haspopup="dialog" onClick={onOpen}>
        <WayContent name={name} title={t(`home.${name}`)} detail={t(`home.${name}.detail`)} />
      </button>
    </li>
  );
}
