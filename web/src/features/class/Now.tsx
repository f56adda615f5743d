// What the class does now, and how each pupil is getting on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Class, LessonOutline, PupilDesk, Puzzles } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { lookup, t } from "../../strings";
import { Button, Callout, Dialog, LinkButton, Loading, Progress, toastError } from "../../ui";
import { byName } from "./pupil";
import { Round } from "./Round";
import { RoundDialog } from "./RoundDialog";
import type { PartProps } from "./teacher";

type Option = { value: string; label: string };

const themeName = (theme = ""): string => lookup(`puzzles.theme.${theme}`) ?? t("class.anyTheme");

function Picker({
  title,
  options,
  onPick,
  onClose,
}: {
  title: string;
  options?: Option[];
  onPick: (value: string) => void;
  onClose: () => void;
}): JSX.Element {
  function pick(value: string): void {
    onClose();
    onPick(value);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {!options && <Loading />}
      <div class="menu">
        {options?.map(({ value, label }) => (
          <Button key={value} kind="quiet" onClick={() => pick(value)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function stateOf(
  { absent, online, step, done, misses, stuck }: PupilDesk,
  { activity, steps }: Class,
): string {
  const parts = [
    stuck && t("class.stuck"),
    activity.kind === "lesson" &&
      (done === steps ? t("class.finished") : step > 0 && t("class.atStep", { step, done, steps })),
    activity.kind === "puzzles" && t("class.solved", { count: done }),
    misses > 0 && t("class.misses", { count: misses }),
    !online && t(absent ? "class.absent" : "class.offline"),
  ];
  return parts.filter(Boolean).join(" · ") || t("class.online");
}

function Desks({ view }: { view: Class }): JSX.Element {
  const others = view.pupils
    .filter(({ stuck }) => !stuck)
    .sort((a, b) => Number(b.online) - Number(a.online) || byName(a, b));
  return (
    <ul class="class-grid">
      {[...view.pupils.filter(({ stuck }) => stuck), ...others].map((pupil) => (
        <li key={pupil.id} class="class-desk" data-stuck={pupil.stuck} data-online={pupil.online}>
          <b>{pupil.name}</b>
          <span class="small">{stateOf(pupil, view)}</span>
          {view.steps > 0 && <Progress value={pupil.done} max={view.steps} label={pupil.name} />}
        </li>
      ))}
    </ul>
  );
}

export function Now({ view, send }: PartProps): JSX.Element {
  const [asking, setAsking] = useState<"lesson" | "puzzles" | "games">();
  const close = (): void => setAsking(undefined);
  const { kind, lesson, theme } = view.activity;
  const lessons = useLoad<LessonOutline[]>("lessons").data?.map(({ id, title }) => ({
    value: id,
    label: title,
  }));
  const themes = useLoad<Puzzles>(asking === "puzzles" ? "puzzles" : null).data?.themes.filter(
    ({ theme }) => theme !== "own",
  );
  const headings = {
    free: t("class.set.free"),
    lesson: lessons?.find(({ value }) => value === lesson)?.label,
    puzzles: `${t("class.set.puzzles")}: ${themeName(theme)}`,
  };
  return (
    <>
      <div class="row">
        {(["lesson", "puzzles", "games"] as const).map((name) => (
          <Button key={name} aria-haspopup="dialog" onClick={() => setAsking(name)}>
            {t(`class.set.${name}`)}
          </Button>
        ))}
        <Button disabled={kind === "free"} onClick={() => send({ type: "set", kind: "free" })}>
          {t("class.set.free")}
        </Button>
        {view.round && kind !== "games" && (
          <Button onClick={() => send({ type: "set", kind: "games" })}>
            {t("class.round.back", { number: view.round.number })}
          </Button>
        )}
        <LinkButton icon="eye" href="#/study">
          {t("class.show.study")}
        </LinkButton>
      </div>
      {view.board && (
        <Callout icon="eye">
          <div class="row">
            <a href={`#/classes/${view.id}/board`}>{t("class.board.on")}</a>
            <Button onClick={() => api.delete(`classes/${view.id}/board`).catch(toastError)}>
              {t("class.show.stop")}
            </Button>
          </div>
        </Callout>
      )}
      {kind === "games" ? (
        view.round && <Round view={view} round={view.round} send={send} />
      ) : (
        <>
          <h2>{headings[kind]}</h2>
          <Desks view={view} />
        </>
      )}
      {asking === "lesson" && (
        <Picker
          title={t("class.set.lesson")}
          options={lessons}
          onPick={(lesson) => send({ type: "set", kind: "lesson", lesson })}
          onClose={close}
        />
      )}
      {asking === "puzzles" && (
        <Picker
          title={t("class.set.puzzles")}
          options={
            themes &&
            ["", ...themes.map(({ theme }) => theme)].map((value) => ({ value, label: themeName(value) }))
          }
          onPick={(value) =>
            send({ type: "set", kind: "puzzles", theme: themes?.find(({ theme }) => theme === value)?.theme })
          }
          onClose={close}
        />
      )}
      {asking === "games" && <RoundDialog view={view} send={send} onClose={close} />}
    </>
  );
}
