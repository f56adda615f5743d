// The teacher's screen. It may be on a projector, so the codes show only when they are asked for.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, downloadLink } from "../../api/client";
import type { Class, Profile } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { useStream } from "../../api/useStream";
import { ShareLink } from "../../common/sharing/ShareLink";
import { setTeaching } from "../../common/teaching";
import { t } from "../../strings";
import { LinkButton, Loading, Problem, toastError, useTitle } from "../../ui";
import { Now } from "./Now";
import { byName } from "./pupil";
import { CodeCards, Roster } from "./Roster";
import { nameOf, type PartProps, type Send } from "./teacher";
import { Votes } from "./Votes";

function Join({ view }: PartProps): JSX.Element {
  const profile = useLoad<Profile>("me").data;
  const here = view.pupils.filter(({ online }) => online).sort(byName);
  return (
    <div class="class-join">
      <section class="card stack">
        <p>{t("class.join.text")}</p>
        {profile && <ShareLink profile={profile} label={t("class.join.link")} route={`#/class/${view.id}`} />}
      </section>
      <section class="stack">
        <h2>{t("class.join.here", { here: here.length, all: view.pupils.length })}</h2>
        <p>{here.map(({ name }) => name).join(" · ")}</p>
      </section>
    </div>
  );
}

function Standings({ view }: PartProps): JSX.Element {
  const columns = ["wins", "draws", "losses"] as const;
  return (
    <>
      <div class="row no-print">
        {(["progress", "results"] as const).map((sheet) => (
          <LinkButton key={sheet} icon="download" {...downloadLink(`classes/${view.id}/${sheet}`)}>
            {t(`class.save.${sheet}`)}
          </LinkButton>
        ))}
      </div>
      <table class="class-table">
        <thead>
          <tr>
            <th>{t("class.place")}</th>
            <th>{t("class.pupil")}</th>
            {columns.map((column) => (
              <th key={column}>{t(`class.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.standings.map((line) => (
            <tr key={line.pupil}>
              <td>{line.place}</td>
              <th scope="row">{nameOf(view, line.pupil)}</th>
              {columns.map((column) => (
                <td key={column}>{line[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

const tabs = { now: Now, join: Join, pupils: Roster, standings: Standings };

export function ClassPage({ id, part }: { id: string; part: string }): JSX.Element {
  const [view, setView] = useState<Class>();
  const [error, setError] = useState<unknown>();
  const [deleted, setDeleted] = useState(false);
  useTitle(view?.name ?? t("class.list"));
  useStream<Class>(error || deleted ? null : `classes/${id}/events`, {
    message: setView,
    deleted: () => setDeleted(true),
    refused: () => void api.get(`classes/${id}`).catch(setError),
  });
  useEffect(() => setTeaching({ id }), []);
  if (error || deleted) return <Problem title={t("class.missing")} error={error} />;
  if (!view) return <Loading />;

  // The stream brings the new view, in order with the others.
  const send: Send = (command) =>
    api.post(`classes/${id}/commands`, command).then(
      () => true,
      (cause: unknown) => {
        toastError(cause);
        return false;
      },
    );

  if (part === "board") return <Votes view={view} send={send} />;
  if (part === "codes") return <CodeCards view={view} send={send} />;
  const names = Object.keys(tabs) as (keyof typeof tabs)[];
  const current = names.find((name) => name === part) ?? "now";
  const Part = tabs[current];
  return (
    <div class="page class-page stack">
      <header class="class-head">
        <h1>{view.name}</h1>
        <nav class="no-print" aria-label={view.name}>
          {names.map((name) => (
            <a
              key={name}
              href={`#/classes/${id}/${name}`}
              aria-current={name === current ? "page" : undefined}
            >
              {t(`class.tab.${name}`)}
            </a>
          ))}
          <a href="#/classes">{t("class.list")}</a>
        </nav>
      </header>
      <Part view={view} send={send} />
    </div>
  );
}
