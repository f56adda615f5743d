import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { NodeView, Point, Position, Study, Vertex } from "../../api/types";
import { Board, colorName, type Marks, StoneIcon } from "../../board";
import { colors } from "../../common/games/words";
import { useStudyOnShow } from "../../common/teaching";
import { t } from "../../strings";
import {
  amendEntry,
  BoardLayout,
  Loading,
  navigate,
  Problem,
  route,
  StepButtons,
  Tool,
  useTitle,
  useWheel,
} from "../../ui";
import { AnalysisPanel, analysisMarks, useAnalysis } from "./analysis";
import { Comment } from "./Comment";
import { Desk, nodePath, type Place } from "./desk";
import { GuessLink, hasGame } from "./GuessLink";
import { forkAt, NodeActions, Repairs, Variations } from "./Notes";
import { type Brush, isStone, Palette, paint } from "./Palette";
import { PlayOn } from "./PlayOn";
import { StudyMenu } from "./StudyMenu";
import { SolutionPanel, solutionMarks, useSolution } from "./solution";
import { TreeView } from "./TreeView";
import { afterMoves, type Branch, neighbour } from "./tree";
import { axesIn, nodeText, termsText, titleOf } from "./words";

/** Browsers limit how often a page may rewrite its address. */
const addressDelayMs = 400;

type Props = { desk: Desk; place: Place };

function Header({ study, position }: { study: Study; position: Position }): JSX.Element {
  const { info } = study;
  return (
    <>
      <h1 class="study-title">{titleOf(study)}</h1>
      <p class="game-terms">{termsText(info)}</p>
      <div class="players">
        {colors.map((color) => (
          <div key={color} class={`player ${position.toMove === color ? "player-active" : ""}`}>
            <StoneIcon color={color} />
            <div>
              <b>
                {info[color] && <span class="visually-hidden">{colorName(color)} </span>}
                {info[color] || colorName(color)}
              </b>
              <span>
                {[info[`${color}Rank`], t("play.captured", { count: position.prisoners[color] })]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </div>
          </div>
        ))}
      </div>
    </>
  );
}

function Steps({ desk, place: { study, tree, line, at } }: Props): JSX.Element {
  const node = tree[at];
  const step = (index: number): void => desk.go(line[index] ?? 0);
  useWheel((by) => desk.go(line[line.indexOf(at) + by] ?? at));
  return (
    <StepButtons at={line.indexOf(at)} last={line.length - 1} onStep={step}>
      <input
        class="study-slider"
        type="range"
        aria-label={t("study.slider")}
        aria-valuetext={node && nodeText(node, study.info)}
        max={line.length - 1}
        value={line.indexOf(at)}
        onInput={(event) => step(event.currentTarget.valueAsNumber)}
      />
    </StepButtons>
  );
}

/** The up and down keys change variation, unless a control has a use for them. */
function useVariationKeys(desk: Desk): void {
  // A plain effect waits for a paint, and would miss a key pressed as the page appears.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const place = desk.place.peek();
      const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
      if (!place || taken || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
      if ((event.target as Element).closest("input, select, textarea, dialog, .layout-panel:focus")) return;
      const next = neighbour(place.tree, place.at, event.key === "ArrowUp" ? -1 : 1);
      if (next === undefined) return;
      event.preventDefault();
      desk.go(next);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [desk]);
}

/** Keeps the node in the address, so that a reload or the Back button returns to it. */
function useAddress({ study, at }: Place): void {
  useEffect(() => {
    const page = `#/study/${study.id}`;
    const timer = setTimeout(() => {
      if (location.hash.startsWith(page)) amendEntry({}, `${page}?node=${at}`);
    }, addressDelayMs);
    return () => clearTimeout(timer);
  }, [at]);
}

/** The node's marks, with a ghost stone for each continuation at a fork. */
function ownMarks(place: Place): Marks {
  const moves = forkAt(place).flatMap(({ move }) => (move && move.point !== "pass" ? [move] : []));
  return { ...place.view.marks, ghosts: Object.fromEntries(moves.map(({ point, color }) => [point, color])) };
}

/** Where the line goes on, to compare with the engine's choice. */
function nextPoint({ tree, line, viewAt }: Place): Vertex | undefined {
  return tree[viewAt]?.children.filter((id) => line.includes(id)).map((id) => tree[id]?.move?.point)[0];
}

function StudyBoard({ desk, place }: Props): JSX.Element {
  const { study, view, viewAt } = place;
  const { position } = view;
  const isGo = study.info.captureGoal === 0;
  const [brush, setBrush] = useState<Brush | null>(route.peek().query.has("edit") ? "black" : null);
  const [analysing, setAnalysing] = useState(isGo && route.peek().query.has("analyse"));
  const [pinned, setPinned] = useState<Vertex | null>(null);
  const [hovered, setHovered] = useState<Vertex | null>(null);
  const analysis = useAnalysis(analysing ? nodePath(study, viewAt, "/analysis") : null, desk.refresh);
  // Solving is for one position. To go on by itself would give away each next move.
  const [solvingFor, setSolvingFor] = useState<NodeView | null>(null);
  const [lineShown, setLineShown] = useState(false);
  const solving = solvingFor === view;
  const solution = useSolution(solving ? nodePath(study, viewAt, "/solution") : null, desk.refresh);

  useTitle(titleOf(study));
  useVariationKeys(desk);
  useAddress(place);
  useStudyOnShow({ study: study.id, version: study.version, node: place.at });
  useEffect(() => {
    setPinned(null);
    setHovered(null);
  }, [view]);

  function onPoint(point: Point): void {
    if (brush) void desk.edit(paint(brush, point));
    else desk.play(point);
  }

  function toggleSolving(): void {
    setSolvingFor(solving ? null : view);
    setLineShown(false);
    setAnalysing(false);
    setBrush(null);
  }

  function toggleAnalysing(): void {
    setAnalysing(!analysing);
    setSolvingFor(null);
  }

  const played = nextPoint(place);
  const own = ownMarks(place);
  if (analysing && played && played !== "pass") own.highlights = { info: [played] };
  const hoveredOption = analysis?.candidates.some(({ point }) => point === hovered) ? hovered : null;
  let marks = own;
  if (analysis) marks = analysisMarks(own, analysis, position.toMove, hoveredOption ?? pinned);
  if (solution) marks = solutionMarks(solution, position.toMove, lineShown);
  const board = (
    <Board
      position={brush ? { ...position, forbidden: [] } : position}
      axes={axesIn(study.info)}
      marks={marks}
      ghost={brush ? (isStone(brush) ? brush : null) : position.toMove}
      inspect={!brush}
      onPoint={onPoint}
      onHover={setHovered}
    />
  );
  const controls = (
    <>
      <div class="study-steps">
        <Steps desk={desk} place={place} />
      </div>
      <Tool
        icon="target"
        label={t("study.analyse")}
        aria-pressed={analysing}
        disabled={!isGo}
        onClick={toggleAnalysing}
      />
      <Tool
        icon="hint"
        label={t("study.solve")}
        aria-pressed={solving}
        disabled={!isGo}
        onClick={toggleSolving}
      />
      <Tool
        icon="edit"
        label={t("study.edit")}
        aria-pressed={!!brush}
        onClick={() => setBrush(brush ? null : "black")}
      />
      <PlayOn desk={desk} place={place} />
      <Tool
        icon="chart"
        label={t("study.review")}
        disabled={!hasGame(place)}
        onClick={() => navigate(`#/review/${study.id}`)}
      />
      <StudyMenu desk={desk} place={place} />
    </>
  );

  return (
    <BoardLayout header={<Header study={study} position={position} />} board={board} controls={controls}>
      {brush && <Palette brush={brush} toMove={position.toMove} onBrush={setBrush} edit={desk.edit} />}
      {analysing && (
        <AnalysisPanel {...{ analysis, position, played, pinned }} onPin={setPinned} onHover={setHovered} />
      )}
      {solving && <SolutionPanel {...{ solution, position, lineShown }} onLineShown={setLineShown} />}
      {viewAt === 0 && study.repairs.length > 0 && <Repairs repairs={study.repairs} />}
      <Comment desk={desk} place={place} />
      {viewAt === 0 && !brush && !analysing && <GuessLink place={place} />}
      <Variations desk={desk} place={place} />
      <div class="study-moves">
        <TreeView place={place} go={desk.go} />
        <NodeActions desk={desk} place={place} />
      </div>
    </BoardLayout>
  );
}

/** The address names a node, or a move of the main line. */
function addressedNode(tree: Branch[]): number {
  const { query } = route.peek();
  const move = query.get("move");
  if (move === null) return Number(query.get("node"));
  return afterMoves(tree, move === "last" ? tree.length : Number(move));
}

export function StudyPage({ id }: { id: string }): JSX.Element {
  const desk = useMemo(() => new Desk(id), [id]);
  useEffect(() => void desk.load(addressedNode), [desk]);
  const place = desk.place.value;
  const error = desk.error.value;
  if (error)
    return <Problem title={t("study.missing")} error={error} onRetry={() => desk.load(addressedNode)} />;
  return place ? <StudyBoard desk={desk} place={place} /> : <Loading />;
}
