// The strip below the top bar: a pupil's on every screen, and the teacher's on a study or a game.
import "./class.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, hasCode } from "../../api/client";
import type { Class, OwnClass, Study } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { useStream } from "../../api/useStream";
import { studyOnShow, teaching } from "../../common/teaching";
import { stored } from "../../storage/stored";
import { t } from "../../strings";
import { Button, LinkButton, navigate, route, toastError } from "../../ui";
import { changeHands, hrefOfActivity, hrefOfGame, ownClass } from "./pupil";
import { TeachersBoard } from "./TeachersBoard";

const [followed, setFollowed] = stored("followed", { place: "" }, "sessionStorage");

/** Takes the pupil to what is set, or to their new match, once: they may then look elsewhere. */
function useFollowing(own: OwnClass | undefined): void {
  const match = own?.activity.kind === "games" ? own.match : null;
  const place = own && [own.activity.number, match?.opponent, match?.game, match?.entered].join();
  // Whoever scans the code may not be the pupil who had this device last.
  const isAtDoor = route.value.path[0] === "class" && route.value.path.length > 1;
  useEffect(() => {
    if (!own || !place || isAtDoor || place === followed.value.place) return;
    setFollowed({ place });
    if (match?.game && !match.watch && match.result === "none") navigate(hrefOfGame(match));
    else if (own.activity.kind !== "free") navigate(hrefOfActivity(own.activity));
  }, [place, isAtDoor]);
}

function PupilBar(): JSX.Element {
  useStream<OwnClass>("class/events", {
    message(view) {
      ownClass.value = view;
    },
    // Either the name was freed, which the reply sees to, or another tab has left the class.
    refused: () =>
      void api.get("class").catch((error: unknown) => hasCode(error, "forbidden") && changeHands("#/")),
  });
  const own = ownClass.value;
  useFollowing(own);
  const leave = (): void =>
    void api.delete("class").then(() => changeHands(`#/class/${own?.class ?? ""}`), toastError);
  return (
    <aside class="class-bar no-print" aria-label={t("class.own")}>
      <a href="#/class">{own && t("class.bar", { name: own.name, className: own.className })}</a>
      <Button kind="quiet" icon="person" onClick={leave}>
        {t("class.change")}
      </Button>
      {own?.board && <TeachersBoard board={own.board} />}
    </aside>
  );
}

/** While it shows, every step and mark on the study board goes to the pupils' devices. */
function Showing({ id, wasShowing }: { id: string; wasShowing: boolean }): JSX.Element {
  const [showing, setShowing] = useState(wasShowing);
  const at = studyOnShow.value;
  const sent = useRef(Promise.resolve());
  function send(asking: boolean): Promise<void> {
    // In order, or a quick step back might be overtaken.
    const put = (): Promise<void> => api.put(`classes/${id}/board`, { ...studyOnShow.peek(), asking });
    sent.current = sent.current
      .then(() => studyOnShow.peek() && put())
      .catch((error: unknown) => void (hasCode(error, "stale") || toastError(error)));
    return sent.current;
  }
  useEffect(() => {
    if (showing && at) void send(false);
  }, [showing, at]);
  function toggle(): void {
    if (showing) sent.current = sent.current.then(() => api.delete(`classes/${id}/board`)).catch(toastError);
    setShowing(!showing);
  }
  return (
    <>
      <Button kind={showing ? "primary" : "quiet"} icon="eye" onClick={toggle}>
        {t(showing ? "class.show.stop" : "class.show")}
      </Button>
      <Button
        kind="quiet"
        icon="question"
        onClick={() => send(true).then(() => navigate(`#/classes/${id}/board`))}
      >
        {t("class.ask")}
      </Button>
    </>
  );
}

function TeacherBar({ id, game }: { id: string; game?: string }): JSX.Element | null {
  const { data: view } = useFresh<Class>(`classes/${id}`);
  if (!view || (game && !view.round?.matches.some((match) => match.game === game))) return null;
  async function show(): Promise<void> {
    const study = await api.post<Study>(`classes/${id}/studies`, { game });
    await api.put(`classes/${id}/board`, { study: study.id, version: study.version });
    navigate(`#/study/${study.id}?move=last`);
  }
  return (
    <aside class="class-bar no-print" aria-label={view.name}>
      <LinkButton kind="quiet" icon="back" href={`#/classes/${id}`}>
        {view.name}
      </LinkButton>
      {game ? (
        <Button kind="quiet" icon="eye" onClick={() => show().catch(toastError)}>
          {t("class.show")}
        </Button>
      ) : (
        <Showing id={id} wasShowing={view.board?.showing?.study === route.peek().path[1]} />
      )}
    </aside>
  );
}

export function ClassBar({ role }: { role: "teacher" | "pupil" }): JSX.Element | null {
  if (role === "pupil") return <PupilBar />;
  const [area, id] = route.value.path;
  if (!id || (area !== "study" && area !== "watch")) return null;
  return <TeacherBar key={id} id={teaching.value.id} game={area === "watch" ? id : undefined} />;
}
