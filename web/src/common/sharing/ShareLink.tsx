import "./sharing.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { QRCode as Modules, Profile } from "../../api/types";
import { t } from "../../strings";
import { Button, Callout, Field, toast } from "../../ui";

/** The blank margin that a scanner needs, in modules. */
const quietZone = 4;

/** The page's address as other devices know it, or "" if they cannot reach it. */
export function publicAddress({ lan }: Profile): string {
  const loopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return loopback ? lan : location.origin + location.pathname;
}

export function LocalOnly(): JSX.Element {
  return <Callout tone="warn">{t("link.localOnly", { command: "tengen\u00a0--lan" })}</Callout>;
}

/** Stays blank if the code cannot be had: the link beside it serves as well. */
function QRCode({ text }: { text: string }): JSX.Element {
  const [rows, setRows] = useState<string[]>([]);
  useEffect(() => {
    const abort = new AbortController();
    api.post<Modules>("qr", { text }, abort.signal).then(
      (code) => setRows(code.rows),
      () => {},
    );
    return () => abort.abort();
  }, [text]);

  const side = rows.length + 2 * quietZone;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return (
    <svg
      class="qr"
      viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`}
      role="img"
      aria-label={t("link.code")}
    >
      <path d={runs.join("")} />
    </svg>
  );
}

type Props = { profile: Profile; label: string; route?: string };

/** A link to a route such as "#/learn", to scan or to copy. */
export function ShareLink({ profile, label, route = "" }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const address = publicAddress(profile);
  const link = (address || location.origin + location.pathname) + route;

  function copy(): void {
    input.current?.focus();
    input.current?.select();
    // navigator.clipboard is missing over plain HTTP, which is how a home network is served.
    toast(t(document.execCommand("copy") ? "link.copied" : "link.copyYourself"));
  }

  return (
    <div class="share-link">
      {address ? <QRCode key={link} text={link} /> : <LocalOnly />}
      <div class="field-row">
        <Field label={label}>
          <input ref={input} readOnly value={link} onClick={(event) => event.currentTarget.select()} />
        </Field>
        <Button kind="primary" onClick={copy}>
          {t("link.copy")}
        </Button>
      </div>
    </div>
  );
}
