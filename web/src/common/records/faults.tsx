// A file's faults, put into words.
import "./records.css";
import type { JSX } from "preact";
import { ApiError, errorText, hasCode } from "../../api/client";
import type { Fault, Params } from "../../api/types";
import { lookup, t } from "../../strings";
import { Callout, Spinner } from "../../ui";
import { CharsetReadings } from "./charsets";

/** What a file is opened as, which decides whether its records are called games or problems. */
type Use = "study" | "sets";

/** Something wrong with a file, whether it was mended or refused. */
type Coded = { code: string; params?: Params };

/** The string "study.fault.CODE", with the fault's place and how often it came. */
export function faultText({ code, params = {} }: Coded): string | undefined {
  const { file, line, column, count } = params;
  let text = lookup(`study.fault.${code}`, params) ?? lookup(`error.${code}`, params);
  if (text && line && column) text = t("study.faultAt", { text, line, column });
  if (text && file) text = t("study.faultIn", { file, text });
  return text && count ? t("study.faultCount", { text, count }) : text;
}

/** The fault of one game in a file, after what is known of which game it is. */
function gameFaultText(of: Use, { code, params: { file, game, title, ...params } = {} }: Coded): string {
  const which = [file, game && t(`${of}.upload.game`, { game }), title].filter(Boolean).join(" · ");
  return t("study.faultIn", { file: which, text: faultText({ code, params }) ?? t("error.unexpected") });
}

/** A list that may be long. Of count things it has the first. */
export function Findings({
  heading,
  count,
  children,
}: {
  heading: string;
  count: number;
  children: JSX.Element[];
}): JSX.Element | null {
  if (count === 0) return null;
  const more = count - children.length;
  return (
    <>
      <p>{heading}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="record-faults record-findings" tabIndex={0} aria-label={heading}>
        {children}
        {more > 0 && children.length > 0 && <li>{t("study.upload.more", { count: more })}</li>}
      </ul>
    </>
  );
}

function faultItems(of: Use, faults: Fault[]): JSX.Element[] {
  return faults.map((fault, index) => <li key={index}>{gameFaultText(of, fault)}</li>);
}

export function Skipped({ of, count, reasons }: { of: Use; count: number; reasons: Fault[] }): JSX.Element {
  return (
    <Findings heading={t(`${of}.upload.skipped`, { count })} count={count}>
      {faultItems(of, reasons)}
    </Findings>
  );
}

export function Damaged({ of, faults }: { of: Use; faults: Fault[] }): JSX.Element {
  return (
    <Findings heading={t(`${of}.upload.damaged`, { count: faults.length })} count={faults.length}>
      {faultItems(of, faults)}
    </Findings>
  );
}

type UnopenedProps = { of: Use; file: File; error: unknown; onRetry: (charset: string) => void };

/** A file that was refused or, without an error, is on its way. */
export function Unopened({ of, file, error, onRetry }: UnopenedProps): JSX.Element {
  const { name } = file;
  if (!error) {
    return (
      <p class="row muted">
        <Spinner /> {t("study.upload.busy", { name })}
      </p>
    );
  }
  const refusal = error instanceof ApiError ? error : undefined;
  return (
    <>
      <Callout tone="bad">
        <b>{t("study.upload.failed", { name })}</b>{" "}
        {refusal?.reasons ? (
          <Skipped of={of} count={Number(refusal.params.skipped)} reasons={refusal.reasons} />
        ) : (
          (refusal && faultText(refusal)) || errorText(error)
        )}
      </Callout>
      {hasCode(error, "charset") && <CharsetReadings file={file} error={error} onChoose={onRetry} />}
    </>
  );
}
