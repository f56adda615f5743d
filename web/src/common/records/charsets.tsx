// The two ways to name a file's charset: beforehand, and after it was refused.
import "./records.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import { t } from "../../strings";
import { Button, Field } from "../../ui";

const charsets = [
  "gb18030",
  "big5",
  "shift_jis",
  "euc-jp",
  "euc-kr",
  "windows-1252",
  "windows-1251",
  "utf-8",
] as const;

/** So much of a file is searched for words to show in each charset. */
const sampledBytes = 1 << 16;
const sampleLength = 80;

type Charset = (typeof charsets)[number];
type Reading = { charset: Charset; sample: string; faults: number };

export function CharsetMenu({
  value,
  onChange,
}: {
  value: string;
  onChange: (charset: string) => void;
}): JSX.Element {
  return (
    <Field label={t("study.charset")}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{t("study.charset.declared")}</option>
        {charsets.map((name) => (
          <option key={name} value={name}>
            {t(`study.charset.${name}`)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The first words beyond ASCII, by which a player can tell the right charset. */
function read(bytes: ArrayBuffer, charset: Charset): Reading {
  // As a stream, so that a character cut off by the sample's end is no fault.
  const text = new TextDecoder(charset).decode(bytes, { stream: true });
  const words = text.match(/[A-Za-z]{0,20}\P{ASCII}+[A-Za-z]{0,20}/gu) ?? [];
  const faults = text.match(/[\uFFFD\u0080-\u009F\p{Private_Use}]/gu)?.length ?? 0;
  return { charset, sample: words.join(" ").slice(0, sampleLength), faults };
}

function textOf(file: File, error: unknown): Blob {
  const bytes = error instanceof ApiError && String(error.params.sample ?? "").match(/../g);
  return bytes ? new Blob([Uint8Array.from(bytes, (hex) => Number.parseInt(hex, 16))]) : file;
}

/** How a file reads in each charset; those that fit it come first. */
export function CharsetReadings({
  file,
  error,
  onChoose,
}: {
  file: File;
  /** The refusal, which for an archive has some of the text's bytes. */
  error: unknown;
  onChoose: (charset: string) => void;
}): JSX.Element {
  const [readings, setReadings] = useState<Reading[]>([]);
  useEffect(() => {
    void textOf(file, error)
      .slice(0, sampledBytes)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0))
      .then((bytes) =>
        setReadings(charsets.map((charset) => read(bytes, charset)).sort((a, b) => a.faults - b.faults)),
      );
  }, [file]);
  return (
    <fieldset class="record-readings" aria-label={t("study.charset.readings")}>
      {readings.map(({ charset, sample }) => (
        <Button key={charset} onClick={() => onChoose(charset)}>
          <b>{sample}</b> <small>{t(`study.charset.${charset}`)}</small>
        </Button>
      ))}
    </fieldset>
  );
}
