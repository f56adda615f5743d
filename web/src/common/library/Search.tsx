import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../strings";
import { Button, Field, Switch } from "../../ui";
import { NamesButton } from "./Names";
import { type Filter, queryOf } from "./place";

const sizes = [9, 13, 19];
const results = ["won", "lost", "black", "white", "unfinished"] as const;

type Props = { filter: Filter; onChange: (filter: Filter) => void; children: ComponentChildren };

/** A box to search in, with the filters folded away beside it. */
export function Search({ filter, onChange, children }: Props): JSX.Element {
  const isNarrowed = queryOf({ ...filter, text: "" }) !== "";
  const [open, setOpen] = useState(isNarrowed);
  const bind = (name: keyof Filter) => ({
    value: filter[name] ?? "",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...filter, [name]: currentTarget.value }),
  });
  return (
    <search class="library-search">
      <label class="field">
        <input
          type="search"
          maxLength={100}
          autocapitalize="off"
          spellcheck={false}
          aria-label={t("library.search")}
          placeholder={t("library.search")}
          {...bind("text")}
        />
      </label>
      <Button kind={isNarrowed ? "primary" : "plain"} aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("library.filters")}
      </Button>
      {children}
      {open && (
        <div class="library-filters">
          <Field label={t("library.size")}>
            <select {...bind("size")}>
              <option value="">{t("library.any")}</option>
              {sizes.map((size) => (
                <option key={size} value={size}>
                  {t("study.size", { width: size, height: size })}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t("library.result")}>
            <select {...bind("result")}>
              <option value="">{t("library.any")}</option>
              {results.map((result) => (
                <option key={result} value={result}>
                  {t(`library.result.${result}`)}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t("library.from")}>
            <input type="date" max="9999-12-31" {...bind("from")} />
          </Field>
          <Field label={t("library.to")}>
            <input type="date" max="9999-12-31" {...bind("to")} />
          </Field>
          <div class="row">
            <Switch
              label={t("library.mine")}
              checked={Boolean(filter.mine)}
              onChange={(mine) => onChange({ ...filter, mine: mine ? "true" : "" })}
            />
            <NamesButton />
            {isNarrowed && (
              <Button kind="quiet" onClick={() => onChange({})}>
                {t("library.clear")}
              </Button>
            )}
          </div>
        </div>
      )}
    </search>
  );
}
