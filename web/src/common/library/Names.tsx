// "This is me": the names under which the player's games count as their own.
import "./library.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, errorText } from "../../api/client";
import type { Listing, Names } from "../../api/types";
import { useLoad } from "../../api/useLoad";
import { storedForPlayer } from "../../storage/stored";
import { t } from "../../strings";
import { Button, Callout, Dialog, Field, IconButton, Loading, toast, toastError } from "../../ui";

/** A name is asked about once it is in so many of the records on show, and in half of them. */
const oftenSeen = 5;
const [declined, decline] = storedForPlayer<{ names: string[] }>("not-me", { names: [] });

function NamesForm({ known, onSaved }: { known: Names; onSaved: () => void }): JSX.Element {
  const [names, setNames] = useState(known.names);
  const [typed, setTyped] = useState("");
  const offered = new Map(known.players.map(({ name, games }) => [name, games]));
  const listed = [...new Set([...offered.keys(), ...known.names])];

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    await api.put("me/names", { names: typed.trim() ? [...names, typed] : names }).then(onSaved, toastError);
  }

  return (
    <form id="own-names" class="stack" onSubmit={save}>
      <p class="muted">{t("names.help")}</p>
      <div>
        {listed.map((name) => (
          <label key={name} class="library-name">
            <input
              type="checkbox"
              checked={names.includes(name)}
              onChange={({ currentTarget: { checked } }) =>
                setNames(checked ? [...names, name] : names.filter((other) => other !== name))
              }
            />
            <b>{name}</b>
            {offered.has(name) && (
              <span class="muted small">{t("names.games", { count: offered.get(name) ?? 0 })}</span>
            )}
          </label>
        ))}
      </div>
      <Field label={t("names.other")}>
        <input maxLength={120} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </Field>
    </form>
  );
}

function NamesDialog({ onClose, onSaved }: { onClose: () => void; onSaved: () => void }): JSX.Element {
  const { data, error } = useLoad<Names>("me/names");
  const save = (
    <Button kind="primary" type="submit" form="own-names" disabled={!data}>
      {t("names.save")}
    </Button>
  );
  return (
    <Dialog title={t("names.title")} onClose={onClose} actions={save}>
      {data && <NamesForm known={data} onSaved={onSaved} />}
      {!data && (error ? <Callout tone="warn">{errorText(error)}</Callout> : <Loading />)}
    </Dialog>
  );
}

export function NamesButton({ onChange }: { onChange?: () => void }): JSX.Element {
  const [open, setOpen] = useState(false);
  function onSaved(): void {
    setOpen(false);
    onChange?.();
  }
  return (
    <>
      <Button icon="person" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("names.open")}
      </Button>
      {open && <NamesDialog onClose={() => setOpen(false)} onSaved={onSaved} />}
    </>
  );
}

function likelyName(games: Listing[]): string | undefined {
  const records = games.flatMap(({ record, side }) => (record && !side ? [record] : []));
  const timesSeen = (name: string): number =>
    records.filter(({ black, white }) => (black === name) !== (white === name)).length;
  return records
    .flatMap(({ black, white }) => [black, white])
    .find((name) => name && timesSeen(name) >= Math.max(oftenSeen, records.length / 2));
}

/** Asks about a name that most of the records on show have. */
export function IsThisYou({ games = [] }: { games: Listing[] | undefined }): JSX.Element | null {
  const name = likelyName(games);
  if (!name || declined.value.names.includes(name)) return null;

  async function claim(name: string): Promise<void> {
    const { names } = await api.get<Names>("me/names");
    await api.put("me/names", { names: [...names, name] });
    toast(t("names.claimed", { name }));
  }

  return (
    <div class="library-note">
      <p>{t("names.ask", { name })}</p>
      <Button onClick={() => claim(name).catch(toastError)}>{t("names.title")}</Button>
      <IconButton
        icon="close"
        label={t("names.decline")}
        onClick={() => decline({ names: [...declined.value.names, name] })}
      />
    </div>
  );
}
