import type { JSX } from "preact";
import { Diagram } from "../../board";
import { startGame } from "../../common/games/startGame";
import { t } from "../../strings";
import { Button, LinkButton, useTitle } from "../../ui";
import { FreeBoard } from "./FreeBoard";
import { figures } from "./ruleDiagrams";

/** Each rule, the lesson that practises it, and its pictures. */
const rules = [
  { name: "play", lesson: "board", pictures: ["opening", "liberties"] },
  { name: "capture", lesson: "capture", pictures: ["atari", "captured"] },
  { name: "suicide", lesson: "suicide", pictures: ["suicide", "exception"] },
  { name: "ko", lesson: "ko", pictures: ["ko", "koTaken"] },
  { name: "life", lesson: "eyes", pictures: ["twoEyes", "falseEye"] },
  { name: "end", lesson: "ending", pictures: ["finished"] },
  { name: "count", lesson: "counting", pictures: ["counted"] },
] as const;

const sayings = ["gold", "order", "connect", "run", "practise"] as const;

function Rule({ rule: { name, lesson, pictures } }: { rule: (typeof rules)[number] }): JSX.Element {
  const title = t(`learn.rules.${name}.title`);
  return (
    <section class="rule">
      <div class="stack">
        <h2>{title}</h2>
        <p>{t(`learn.rules.${name}.text`)}</p>
        <a
          class="no-print small"
          href={`#/learn/${lesson}`}
          aria-label={t("learn.rules.tryNamed", { title })}
        >
          {t("learn.rules.try")}
        </a>
      </div>
      <div class="rule-figures">
        {pictures.map((picture) => (
          <figure key={picture}>
            <Diagram {...figures[picture]} />
            <figcaption class="muted small">{t(`learn.figure.${picture}`)}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}

/** All the rules on one page, to read or print. */
export function Rules(): JSX.Element {
  useTitle(t("learn.rules.title"));
  return (
    <article class="page rules">
      <header class="stack">
        <div class="learn-title">
          <h1>{t("learn.rules.title")}</h1>
          <Button class="no-print" icon="print" onClick={() => window.print()}>
            {t("learn.rules.print")}
          </Button>
        </div>
        <p class="rules-lead">{t("learn.rules.lead")}</p>
      </header>
      {rules.map((rule) => (
        <Rule key={rule.name} rule={rule} />
      ))}
      <section class="stack">
        <h2>{t("learn.rules.more.title")}</h2>
        <p>{t("learn.rules.more.handicap")}</p>
        <p>{t("learn.rules.more.japanese")}</p>
        <p>{t("learn.rules.more.atari")}</p>
      </section>
      <section class="stack no-print">
        <h2>{t("learn.free.title")}</h2>
        <FreeBoard />
      </section>
      <section class="stack">
        <h2>{t("learn.sayings")}</h2>
        <ol class="sayings">
          {sayings.map((saying) => (
            <li key={saying}>{t(`learn.saying.${saying}`)}</li>
          ))}
        </ol>
      </section>
      <footer class="row no-print">
        <Button kind="primary" icon="play" large onClick={() => startGame({ coach: true })}>
          {t("learn.rules.playGo")}
        </Button>
        <LinkButton large href="#/learn">
          {t("learn.all")}
        </LinkButton>
      </footer>
    </article>
  );
}
