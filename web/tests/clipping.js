/** Runs in the page. Lists the controls that are cut off or overlap, and the words that spill from their boxes. */
export function findClipping() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [];
  const say = (element, fault) =>
    faults.push(`"${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}" ${fault}`);
  // The last two scroll sideways by design.
  const exempt = ".visually-hidden, .skip-link, .board, .study-tree, .study-options";
  const isShown = (element) => element.checkVisibility() && !element.closest(exempt);
  const sticksOut = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const screen = { left: 0, right: document.documentElement.clientWidth };
  const control = "a, button, input, select, textarea, summary, label";

  function checkRoom(element, box, inside) {
    if (sticksOut(box, screen)) return say(element, "leaves the screen");
    for (
      let outer = inside;
      outer !== scope.parentElement && outer !== document.body;
      outer = outer.parentElement
    ) {
      const { overflowX, display } = getComputedStyle(outer);
      const confines =
        overflowX !== "visible" || (outer.matches(`${control}, .card, .way`) && display !== "inline");
      if (confines && !outer.matches(".hero-board") && sticksOut(box, outer.getBoundingClientRect()))
        return say(element, `does not fit in ${outer.localName}.${outer.classList[0] ?? ""}`);
    }
  }

  const controls = [...scope.querySelectorAll(control)].filter(isShown);
  for (const element of controls) checkRoom(element, element.getBoundingClientRect(), element.parentElement);

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    // Names and titles are the player's own, of any length, and end in an ellipsis.
    const isName =
      holder.matches("b, h1, .side-name") && getComputedStyle(holder).textOverflow === "ellipsis";
    if (!isShown(holder) || isName) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    if (box.width > 0) checkRoom(holder, box, holder);
  }

  for (const element of controls) {
    const [box, next] = [element, element.nextElementSibling].map((each) => each?.getBoundingClientRect());
    const inRow = controls.includes(element.nextElementSibling) && next.top < box.bottom - 1;
    if (inRow && next.left < box.right - 5) say(element, "is overlapped");
    if (element.closest(".layout-controls, .dialog-actions") && box.bottom > innerHeight + 1)
      say(element, "is below the screen");
  }
  const tops = [...scope.querySelectorAll(".layout-controls > :not(dialog, .study-steps)")]
    .filter(isShown)
    .map((element) => element.getBoundingClientRect());
  if (tops.some((box) => box.top >= tops[0].bottom)) faults.push("the controls take a second row");
  return faults;
}
