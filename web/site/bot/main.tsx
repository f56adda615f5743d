// The editor for the bots' exercise: a page of its own, which needs neither the application nor HTTPS.
import "../../src/styles/tokens.css";
import "../../src/styles/base.css";
import "./bot.css";
import { signal } from "@preact/signals";
import { type JSX, render, type TargetedEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board, StoneArt } from "../../src/board";
import { Button, Confirm, Field, Messages, Progress, toast } from "../../src/ui";
import { saveFile } from "../page/save";
import { downloaded } from "./downloads";
import { Editor } from "./Editor";
import { Exercise } from "./Exercise";
import { words } from "./words";
import { check, draft, fileName, phase, play, run, setDraft, starter, stop, table, text } from "./work";

const mostFileBytes = 1 << 20;

function save(): void {
  saveFile(new Blob([draft.value.code], { type: "text/x-python" }), fileName());
}

/** Code that would take the place of the student's own, once they agree. */
const offered = signal<{ code: string; name?: string } | undefined>(undefined);

function offer(other: { code: string; name?: string }): void {
  if (draft.value.code === starter) setDraft(other);
  else offered.value = other;
}

function Replacing(): JSX.Element | null {
  const other = offered.value;
  if (!other) return null;
  const close = (): void => {
    offered.value = undefined;
  };
  return (
    <Confirm
      title={words.replaceTitle}
      text={words.replaceText}
      action={words.replace}
      onConfirm={() => setDraft(other)}
      onClose={close}
    />
  );
}

async function open({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
  const file = input.files?.[0];
  input.value = ""; // so that the same file can be chosen again
  if (!file) return;
  if (!/\.py$/i.test(file.name) || file.size > mostFileBytes) return toast(words.badFile);
  offer({ code: (await file.text()).replace(/\r\n?/g, "\n"), name: file.name.slice(0, -3) });
}

function Results(): JSX.Element {
  const game = table.value;
  return (
    <>
      {phase.value === "loading" && (
        <p>
          {words.loading} <Progress value={downloaded()} max={1} label={words.loading} />
        </p>
      )}
      {game && (
        <div class="bot-board">
          <Board
            position={game.scene}
            axes="xy"
            marks={{ highlights: { info: game.scene.last } }}
            ghost={game.onPoint && game.color}
            onPoint={(point) => game.onPoint?.(point)}
          />
        </div>
      )}
      <pre
        class="bot-output"
        role="log"
        aria-label={words.output}
        aria-busy={phase.value !== "idle"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
      >
        {text.value}
      </pre>
    </>
  );
}

function Page(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const results = useRef<HTMLElement>(null);
  const isBusy = phase.value !== "idle";
  useEffect(() => {
    if (isBusy) results.current?.scrollIntoView({ block: "nearest" });
  }, [isBusy]);
  const nextColor = useRef<"black" | "white">("black");
  function playNext(): void {
    void play(nextColor.current);
    nextColor.current = nextColor.current === "black" ? "white" : "black";
  }
  return (
    <main class="bot">
      <Exercise passed={draft.value.passed} />
      <section class="stack">
        <Editor code={draft.value.code} onChange={(code) => setDraft({ code })} />
        <div class="row bot-file">
          <Field label={words.fileName}>
            <input
              value={draft.value.name}
              maxLength={60}
              onInput={(event) => setDraft({ name: event.currentTarget.value })}
            />
          </Field>
          <Button icon="download" onClick={save}>
            {words.save}
          </Button>
          <input ref={picker} type="file" hidden onChange={open} />
          <Button kind="quiet" icon="open" onClick={() => picker.current?.click()}>
            {words.open}
          </Button>
          <Button kind="quiet" icon="retry" onClick={() => offer({ code: starter })}>
            {words.again}
          </Button>
        </div>
      </section>
      <section ref={results} class="stack bot-results">
        <div class="row">
          <Button onClick={run}>{words.run}</Button>
          <Button kind="primary" onClick={check}>
            {words.check}
          </Button>
          <Button onClick={playNext}>{words.play}</Button>
          <Button kind="quiet" disabled={!isBusy} onClick={stop}>
            {words.stop}
          </Button>
        </div>
        <Results />
      </section>
      <Replacing />
      <Messages />
      <StoneArt />
    </main>
  );
}

// By then the large files are in the browser's cache. Over plain HTTP there are no service workers.
addEventListener("python", () => navigator.serviceWorker?.register("service-worker.js").catch(console.warn), {
  once: true,
});
document.title = `${words.title} · Tengen`;
render(<Page />, document.body);
