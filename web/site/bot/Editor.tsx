import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "./words";

type Props = { code: string; onChange: (code: string) => void };

/** Code that is set from outside can be undone, like typing. */
export function Editor({ code, onChange }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  useEffect(() => {
    view.current = new EditorView({
      doc: code,
      parent: parent.current ?? undefined,
      extensions: [
        basicSetup,
        python(),
        EditorView.lineWrapping,
        indentUnit.of("    "),
        keymap.of([indentWithTab]),
        EditorView.contentAttributes.of({
          tabindex: "0",
          "aria-label": words.code,
        }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
      ],
    });
    return () => view.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const shown = view.current?.state.doc;
    if (shown && shown.toString() !== code)
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert: code } });
  }, [code]);
  return <div ref={parent} class="bot-editor" />;
}
