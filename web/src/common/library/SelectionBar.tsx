import type { JSX } from "preact";
import { api } from "../../api/client";
import type { Found, ReviewQueue } from "../../api/types";
import { t } from "../../strings";
import { Button, toast, toastError } from "../../ui";
import { showQueue } from "./queue";

type Props = {
  ids: string[];
  /** The search that "all" refers to. */
  query: string;
  /** Null ends the selecting. */
  onChange: (ids: string[] | null) => void;
  onDelete: () => void;
};

/** What can be done with the selected games. */
export function SelectionBar({ ids, query, onChange, onDelete }: Props): JSX.Element {
  async function selectAll(): Promise<void> {
    onChange((await api.get<Found>(`library/ids?${query}`)).ids);
  }

  async function review(): Promise<void> {
    const queue = await api.post<ReviewQueue>("library/queue", { ids });
    showQueue(queue);
    toast(queue.waiting > 0 ? t("queue.begun", { count: queue.waiting }) : t("queue.nothing"));
    onChange(null);
  }

  return (
    <div class="library-bar library-selection">
      <p role="status">{t("library.selected", { count: ids.length })}</p>
      <Button kind="quiet" onClick={() => selectAll().catch(toastError)}>
        {t("library.all")}
      </Button>
      <div class="row">
        <Button kind="primary" disabled={ids.length === 0} onClick={() => review().catch(toastError)}>
          {t("library.review")}
        </Button>
        <Button disabled={ids.length === 0} onClick={onDelete}>
          {t("games.delete.action")}
        </Button>
        <Button onClick={() => onChange(null)}>{t("common.cancel")}</Button>
      </div>
    </div>
  );
}
