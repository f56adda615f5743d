import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Class, ClassList as List } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { t } from "../../strings";
import { Button, Field, Loading, navigate, Problem, toastError, useTitle } from "../../ui";

export function NamesField(): JSX.Element {
  return (
    <>
      <Field label={t("class.names")}>
        <textarea name="names" rows={6} />
      </Field>
      <p class="muted small">{t("class.names.help")}</p>
    </>
  );
}

/** The fields of the form that was sent. */
export function fieldsOf(event: TargetedEvent<HTMLFormElement>): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(
    [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value)]),
  );
}

export function ClassList(): JSX.Element {
  useTitle(t("class.list"));
  const { data: list, error, reload } = useFresh<List>("classes");
  const [making, setMaking] = useState(false);
  if (error) return <Problem error={error} onRetry={reload} />;
  if (!list) return <Loading />;

  function make(event: TargetedEvent<HTMLFormElement>): void {
    const asked = fieldsOf(event);
    if (making) return;
    setMaking(true);
    api
      .post<Class>("classes", asked)
      .then(({ id }) => navigate(`#/classes/${id}/pupils`), toastError)
      .finally(() => setMaking(false));
  }

  return (
    <div class="page stack">
      <h1>{t("class.list")}</h1>
      <ul class="cards">
        {list.classes.map(({ id, name, pupils }) => (
          <li key={id}>
            <a class="card stack" href={`#/classes/${id}`}>
              <h2>{name}</h2>
              <span class="muted">{t("class.count", { count: pupils })}</span>
            </a>
          </li>
        ))}
      </ul>
      <form class="card stack class-form" onSubmit={make}>
        <h2>{t("class.new")}</h2>
        <Field label={t("class.name")}>
          <input name="name" required maxLength={60} />
        </Field>
        <NamesField />
        <Button kind="primary" type="submit" disabled={making}>
          {t("class.make")}
        </Button>
      </form>
    </div>
  );
}
