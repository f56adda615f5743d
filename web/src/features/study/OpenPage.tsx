import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Diagram } from "../../board";
import { studyEmptyBoard } from "../../common/games/makeStudy";
import { GameList } from "../../common/library/GameList";
import { IsThisYou } from "../../common/library/Names";
import { useGames } from "../../common/library/useGames";
import { CharsetMenu } from "../../common/records/charsets";
import { t } from "../../strings";
import { Button, Field, Icon, useTitle } from "../../ui";
import { Uploads } from "./Uploads";
import type { Opening } from "./useOpening";

const emptySizes = [9, 13, 19];

/** The browser has decoded pasted text already, whatever charset it declares. */
function openText({ open }: Opening, text: string): void {
  if (text.trim()) void open([new File([text], t("study.pasted"))], "utf-8");
}

/** Opens what is pasted anywhere but into a field. */
function usePaste(opening: Opening): void {
  const latest = useRef(opening);
  latest.current = opening;
  useEffect(() => {
    function onPaste({ clipboardData, target }: ClipboardEvent): void {
      if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
      const { files } = clipboardData;
      if (files.length > 0) void latest.current.open([...files], latest.current.charset);
      else openText(latest.current, clipboardData.getData("text"));
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);
}

function FileCard({ opening }: { opening: Opening }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");

  function onPick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    void opening.open([...(input.files ?? [])], opening.charset);
    input.value = ""; // so that the same file can be chosen again
  }

  return (
    <section class="card stack">
      <h2>{t("study.open")}</h2>
      <div class={`study-drop ${opening.dragging ? "study-drop-over" : ""}`}>
        {/* It names no file types, since a phone greys out those that it does not know. */}
        <input ref={picker} type="file" multiple hidden onChange={onPick} />
        <Button kind="primary" large icon="open" onClick={() => picker.current?.click()}>
          {t("study.open.choose")}
        </Button>
        <p class="muted small">
          {t("study.open.kinds")} <span class="study-with-mouse">{t("study.open.drop")}</span>
        </p>
      </div>
      <div>
        <details class="study-more">
          <summary>
            {t("study.open.paste")} <Icon name="down" />
          </summary>
          <div class="stack">
            <Field label={t("study.open.text")}>
              <textarea
                rows={4}
                spellcheck={false}
                value={text}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            </Field>
            <Button disabled={!text.trim()} onClick={() => openText(opening, text)}>
              {t("study.open.submit")}
            </Button>
          </div>
        </details>
        <details class="study-more">
          <summary>
            {t("study.open.garbled")} <Icon name="down" />
          </summary>
          <CharsetMenu value={opening.charset} onChange={opening.setCharset} />
          <p class="choice-help">{t("study.open.garbled.help")}</p>
        </details>
      </div>
    </section>
  );
}

function EmptyCard(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t("study.empty")}</h2>
      <p class="muted">{t("study.empty.help")}</p>
      <div class="study-sizes">
        {emptySizes.map((size) => (
          <Button key={size} kind="quiet" onClick={() => studyEmptyBoard(size)}>
            <Diagram position={{ width: size, height: size, black: [], white: [] }} />
            {t("study.size", { width: size, height: size })}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function OpenPage({ opening }: { opening: Opening }): JSX.Element {
  useTitle(t("nav.study"));
  usePaste(opening);
  const games = useGames();
  return (
    <div class="page study-open">
      <h1>{t("study.title")}</h1>
      <p class="muted">{t("study.intro")}</p>
      <Uploads opening={opening} />
      <IsThisYou games={games.latest} />
      <div class="study-ways">
        <FileCard opening={opening} />
        <EmptyCard />
      </div>
      <div class="study-games">
        <GameList games={games} />
      </div>
    </div>
  );
}
