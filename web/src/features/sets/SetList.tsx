import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProblemSets, SetImport } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { CharsetMenu } from "../../common/records/charsets";
import { Damaged, Skipped, Unopened } from "../../common/records/faults";
import { isOnItsWay } from "../../common/records/uploads";
import { useDrop } from "../../common/records/useDrop";
import { importSets, sendSet, setUploads } from "../../common/sets/importing";
import { SetCards } from "../../common/sets/SetCards";
import { t } from "../../strings";
import { Button, Callout, Problem, useTitle } from "../../ui";

function Outcome({ set, existed, duplicates, skipped, reasons, damaged }: SetImport): JSX.Element {
  const { id, name, total } = set;
  return (
    <Callout tone={skipped + damaged.length > 0 ? "warn" : "good"}>
      {existed ? t("sets.upload.known", { name }) : t("sets.upload.done", { name, count: total })}{" "}
      <a href={`#/problems/${id}`}>{t("sets.upload.show")}</a>
      {duplicates > 0 && <p>{t("sets.upload.duplicates", { count: duplicates })}</p>}
      <Skipped of="sets" count={skipped} reasons={reasons} />
      <Damaged of="sets" faults={damaged} />
    </Callout>
  );
}

function FileCard(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [charset, setCharset] = useState("");

  function open(files: File[]): void {
    void importSets(files, charset);
    setCharset("");
  }
  const dragging = useDrop(open);

  function onPick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    open([...(input.files ?? [])]);
    input.value = ""; // so that the same file can be chosen again
  }

  return (
    <section class={`card stack set-open ${dragging ? "set-open-over" : ""}`}>
      {/* It names no file types, since a phone greys out those that it does not know. */}
      <input ref={picker} type="file" multiple hidden onChange={onPick} />
      <Button kind="primary" large icon="open" onClick={() => picker.current?.click()}>
        {t("sets.choose")}
      </Button>
      <p class="muted small">{t("sets.kinds")}</p>
      <details>
        <summary>{t("study.open.garbled")}</summary>
        <CharsetMenu value={charset} onChange={setCharset} />
        <p class="choice-help">{t("study.open.garbled.help")}</p>
      </details>
    </section>
  );
}

export function SetList(): JSX.Element {
  useTitle(t("sets.title"));
  const { data, error, reload } = useFresh<ProblemSets>("sets");
  const uploads = setUploads.value;
  useEffect(() => {
    if (uploads.some(({ opened }) => opened)) reload();
  }, [uploads]);
  // What has been told is not told again on coming back.
  useEffect(
    () => () => {
      setUploads.value = setUploads.peek().filter(isOnItsWay);
    },
    [],
  );
  if (error) return <Problem error={error} onRetry={reload} />;
  return (
    <div class="page stack sets">
      <h1>{t("sets.title")}</h1>
      <p class="muted">{t("sets.about")}</p>
      <div class="stack" role="status">
        {uploads.map(({ file, opened, error }, index) =>
          opened ? (
            <Outcome key={index} {...opened} />
          ) : (
            <Unopened
              key={index}
              of="sets"
              file={file}
              error={error}
              onRetry={(charset) => sendSet(file, charset)}
            />
          ),
        )}
      </div>
      {data && data.sets.length > 0 && <SetCards sets={data.sets} />}
      {data && <FileCard />}
    </div>
  );
}
