// The parts that every area of the page is made of.
import "./controls.css";
import "./feedback.css";
import "./layout.css";

export { BoardLayout } from "./BoardLayout";
export { Button, IconButton, LinkButton, Tool } from "./Button";
export { Confirm, Dialog } from "./Dialog";
export { Callout, Loading, Problem, Progress, Spinner } from "./feedback";
export { Choice, Field, Switch } from "./fields";
export { byKeyboard } from "./focus";
export { amendEntry } from "./history";
export { Icon, type IconName } from "./Icon";
export { announce, Messages, toast, toastError, toastRefusal } from "./Messages";
export { allowRepeat, TapShield } from "./presses";
export { Readable } from "./Readable";
export { closePart, navigate, openPart, route, useTitle } from "./router";
export { Question, Say, useAnnounced } from "./Say";
export { StepButtons } from "./StepButtons";
export { useWheel } from "./useWheel";
