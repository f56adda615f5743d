import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasCode } from "../../api/client";
import type { DoorName, Door as Names } from "../../api/types";
import { useFresh } from "../../api/useLoad";
import { t } from "../../strings";
import { Button, Dialog, Loading, Problem, useTitle } from "../../ui";
import { CodePad } from "./pictures";
import { byName, enter } from "./pupil";

/** Where the class's link leads: a pupil picks their name, and gives their pictures. */
export function Door({ id }: { id: string }): JSX.Element {
  useTitle(t("class.door"));
  const { data: door, error, reload } = useFresh<Names>(`door/${id}`);
  const [picked, setPicked] = useState<DoorName>();
  if (error)
    return (
      <Problem
        title={hasCode(error, "not_found") ? t("class.missing") : undefined}
        error={error}
        onRetry={reload}
      />
    );
  if (!door) return <Loading />;

  return (
    <div class="page stack">
      <p class="muted">{door.name}</p>
      <h1>{t("class.door")}</h1>
      <div class="class-names">
        {door.pupils.toSorted(byName).map((pupil) => (
          <Button key={pupil.id} large onClick={() => setPicked(pupil)}>
            {pupil.name}
          </Button>
        ))}
      </div>
      {picked && (
        <Dialog title={t("class.code.ask", { name: picked.name })} onClose={() => setPicked(undefined)}>
          <CodePad onCode={(code) => enter(id, picked.id, code)} />
        </Dialog>
      )}
    </div>
  );
}
