// The study's menu, and the dialog for its title, players and rules.
import type { JSX, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { downloadLink } from "../../api/client";
import type { Color, Edit } from "../../api/types";
import { colorName } from "../../board";
import { colors } from "../../common/games/words";
import { t } from "../../strings";
import { Button, Choice, Dialog, Field, LinkButton, Tool } from "../../ui";
import type { Desk, Place } from "./desk";
import { GuessLink } from "./GuessLink";
import { Repairs } from "./Notes";
import { termsText, titleOf } from "./words";

type Props = { desk: Desk; place: Place };
type Closable = Props & { onClose: () => void };

const largestKomi = 1000;

function DetailsDialog({ desk, place: { study }, onClose }: Closable): JSX.Element {
  const form = useId();
  // Only what was typed is sent, so that the rest keeps the file's own spelling.
  const [changes, setChanges] = useState<Pick<Edit, "title" | Color | "komi" | "scoring">>({});
  const shown = { ...study.info, ...changes };

  async function save(event: TargetedEvent): Promise<void> {
    event.preventDefault();
    if (await desk.edit({ type: "info", ...changes })) onClose();
  }

  const textField = (name: "title" | Color, label: string): JSX.Element => (
    <Field label={label}>
      <input
        value={shown[name]}
        onInput={(event) => setChanges({ ...changes, [name]: event.currentTarget.value })}
      />
    </Field>
  );
  const action = (
    <Button kind="primary" type="submit" form={form}>
      {t("study.save")}
    </Button>
  );
  return (
    <Dialog title={t("study.details")} onClose={onClose} actions={action}>
      <form id={form} class="stack" onSubmit={save}>
        {textField("title", t("study.details.title"))}
        <div class="field-pair">{colors.map((color) => textField(color, colorName(color)))}</div>
        <Field label={t("new.komi")}>
          <input
            type="number"
            required
            step="any"
            min={-largestKomi}
            max={largestKomi}
            defaultValue={study.info.komi}
            onInput={(event) => setChanges({ ...changes, komi: event.currentTarget.valueAsNumber })}
          />
        </Field>
        {study.info.captureGoal === 0 && (
          <Choice
            label={t("new.scoring")}
            value={shown.scoring}
            options={(["area", "territory"] as const).map((value) => ({
              value,
              label: t(`play.terms.${value}`),
            }))}
            onChange={(scoring) => setChanges({ ...changes, scoring })}
          />
        )}
      </form>
    </Dialog>
  );
}

export function StudyMenu({ desk, place }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [detailsOpen, setDetailsOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { study, tree, at } = place;
  const { event, date } = study.info;

  function showDetails(): void {
    close();
    setDetailsOpen(true);
  }

  function change(type: "promote" | "restore"): void {
    close();
    void desk.edit({ type });
  }

  return (
    <>
      <Tool icon="more" label={t("play.more")} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={titleOf(study)} onClose={close}>
          <p class="muted">{[event, date, termsText(study.info)].filter(Boolean).join(" · ")}</p>
          <div class="menu">
            <Button
              kind="quiet"
              icon="forward"
              disabled={tree[at]?.row === 0}
              onClick={() => change("promote")}
            >
              {t("study.promote")}
            </Button>
            {study.restorable && (
              <Button kind="quiet" icon="undo" onClick={() => change("restore")}>
                {t("study.restore")}
              </Button>
            )}
            <Button kind="quiet" icon="edit" onClick={showDetails}>
              {t("study.details")}
            </Button>
            <GuessLink kind="quiet" place={place} />
            <LinkButton kind="quiet" icon="download" {...downloadLink(`studies/${study.id}/sgf`)}>
              {t("play.download")}
            </LinkButton>
            <LinkButton kind="quiet" icon="open" href="#/study">
              {t("study.another")}
            </LinkButton>
          </div>
          {study.repairs.length > 0 && <Repairs repairs={study.repairs} />}
          <p class="muted small study-with-mouse">{t("study.keys")}</p>
        </Dialog>
      )}
      {detailsOpen && <DetailsDialog desk={desk} place={place} onClose={() => setDetailsOpen(false)} />}
    </>
  );
}
