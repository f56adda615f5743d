import "./shell.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { transport } from "../api/transport";
import type { Profile } from "../api/types";
import { useLoad } from "../api/useLoad";
import { connectionLost } from "../api/useStream";
import { StoneArt } from "../board";
import { useQueue } from "../common/library/queue";
import { teaching } from "../common/teaching";
import { Home } from "../features/home/Home";
import { GamePage } from "../features/play/GamePage";
import { CarryPage, DevicesPage, JoinPage, LinkNotice, WayBack } from "../features/together";
import { preferences, setPreferences } from "../storage/preferences";
import { t } from "../strings";
import { Button, IconButton, Messages, Problem, route, Spinner, TapShield } from "../ui";
import { lazy } from "./lazy";
import { SettingsDialog } from "./SettingsDialog";

const Backup = lazy(async () => (await import("../features/backup/BackupPage")).BackupPage);
const Guess = lazy(async () => (await import("../features/guess")).Guess);
const ClassArea = lazy(async () => (await import("../features/class")).ClassArea);
const ClassBar = lazy(async () => (await import("../features/class/ClassBar")).ClassBar, null);
const Habits = lazy(async () => (await import("../features/habits")).HabitsPage);
const Learn = lazy(async () => (await import("../features/learn")).Learn);
const Progress = lazy(async () => (await import("../features/progress")).ProgressPage);
const Puzzles = lazy(async () => (await import("../features/puzzles")).Puzzles);
const Review = lazy(async () => (await import("../features/review")).Review);
const Rules = lazy(async () => (await import("../features/learn")).Rules);
const Sets = lazy(async () => (await import("../features/sets")).Sets);
const Study = lazy(async () => (await import("../features/study")).Study);

/** The links of the top bar, and the areas in which each is the current one. */
const sections = [
  { name: "play", href: "#/", areas: ["", "game", "join", "watch", "progress", "habits"] },
  { name: "learn", href: "#/learn", areas: ["learn", "rules"] },
  { name: "puzzles", href: "#/puzzles", areas: ["puzzles", "problems"] },
  { name: "study", href: "#/study", areas: ["study", "review", "guess"] },
] as const;

function Area({ area, path }: { area: string; path: string[] }): JSX.Element {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const [id, token = ""] = path;
  if (crash) return <Problem title={t("app.crashed")} onRetry={() => location.reload()} />;
  if (area === "") return <Home notice={<WayBack />} />;
  if (area === "game" && id) return <GamePage key={id} id={id} />;
  if (transport.hasServer) {
    if (area === "watch" && id) return <GamePage key={`${id}/${token}`} id={id} watch={token} />;
    if (area === "join" && id) return <JoinPage key={id} id={id} token={token} />;
    if (area === "carry" && id) return <CarryPage key={id} privateKey={id} />;
    if (area === "devices") return <DevicesPage />;
    if (area === "class" || area === "classes")
      return <ClassArea isTeachers={area === "classes"} path={path} />;
  }
  if (area === "backup") return <Backup />;
  if (area === "guess") return <Guess path={path} />;
  if (area === "habits") return <Habits />;
  if (area === "learn") return <Learn path={path} />;
  if (area === "progress") return <Progress path={path} />;
  if (area === "rules") return <Rules />;
  if (area === "study") return <Study path={path} />;
  if (area === "review" && id) return <Review key={id} id={id} />;
  if (area === "puzzles") return <Puzzles path={path} />;
  if (area === "problems") return <Sets path={path} />;
  return <Problem title={t("app.notFound")} />;
}

/** Being apart, its progress redraws no screen. */
function Background(): null {
  useQueue();
  return null;
}

function TopBar({ area }: { area: string }): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { sound } = preferences.value;
  return (
    <header class="top-bar no-print">
      <a class="brand" href="#/" aria-label={t("nav.home")}>
        <img src="icon.svg" alt="" width="28" height="28" />
        <span>{t("app.name")}</span>
      </a>
      <nav aria-label={t("nav.label")}>
        {sections.map(({ name, href, areas }) => (
          <a key={name} href={href} aria-current={areas.some((a) => a === area) ? "page" : undefined}>
            {t(`nav.${name}`)}
          </a>
        ))}
      </nav>
      <IconButton
        class="top-bar-sound"
        icon={sound ? "sound" : "muted"}
        label={t("settings.sound")}
        aria-pressed={sound}
        onClick={() => setPreferences({ sound: !sound })}
      />
      <IconButton icon="settings" label={t("settings.title")} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </header>
  );
}

/** The static site puts what it has to say above and below the screen. */
type Props = { above?: ComponentChildren; below?: ComponentChildren };

export function App({ above, below }: Props): JSX.Element {
  const [area = "", ...path] = route.value.path;
  const profile = useLoad<Profile>("me").data;
  const main = useRef<HTMLElement>(null);
  const place = `${area}/${path[0] ?? ""}`;
  const shown = useRef(place);

  // A new page starts at its top, for the eye and for the keyboard.
  useEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    window.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <>
      <Button class="skip-link no-print" onClick={() => main.current?.focus()}>
        {t("app.skip")}
      </Button>
      <TopBar area={area} />
      {transport.hasServer && profile?.role && (profile.role === "pupil" || teaching.value.id) && (
        <ClassBar role={profile.role} />
      )}
      <main ref={main} tabIndex={-1}>
        {above}
        <Area key={area} area={area} path={path} />
        {below}
      </main>
      <div role="alert">
        {connectionLost.value && (
          <p class="connection-lost">
            <Spinner /> {t("app.connectionLost")}
          </p>
        )}
      </div>
      <Background />
      <LinkNotice notice={profile?.notice} />
      <Messages />
      <TapShield />
      <StoneArt />
    </>
  );
}
