// Progress on the practice pages, whose markup klondike_site/course.py writes. Everything that
// changes here has its room already, so that nothing moves when the progress is filled in.

import { all, one, set } from "../../klondike_playground/web/shared/dom.js";
import { say, sayIn } from "../../klondike_playground/web/shared/messages.js";
import { forgetSolvedBoards } from "../../klondike_playground/web/store/kept-boards.js";
import { FIRST_STAGE, knowsTheMoves } from "../../klondike_playground/web/store/path.js";
import { loadGames } from "../../klondike_playground/web/store/saved-games.js";
import { clearProgress, nextPuzzle, progress, record } from "./progress.js";
import { defineElement } from "./elements.js";

const RESULTS = { solved: sayIn("exercise", "Solved"), par: sayIn("exercise", "Perfect") };
const TROUBLES = {
  blocked: say("This browser does not let the site save, so your progress will go when you leave."),
  full: say("This browser’s storage is full, so your progress will go when you leave."),
};

/** @type {import("../../klondike_playground/web/shared/types.js").Mount} */
function mount(_, signal) {
  const notice = one(document, ".kd-course-notice");
  notice.textContent = progress.inspect();
  draw();
  progress.watch(draw, signal);
  void loadGames().then(() => signal.aborted || draw());

  /** @param {Event} event */
  const solved = (event) => {
    const footer = /** @type {Element} */ (event.target).closest(".kd-block")?.nextElementSibling;
    const puzzle = footer?.getAttribute("data-puzzle");
    if (!puzzle) return;
    const { moves, par } = /** @type {CustomEvent} */ (event).detail;
    record(puzzle, moves <= par ? "par" : "solved");
    draw();
    const still = matchMedia("(prefers-reduced-motion)").matches;
    // A stage's last puzzle is followed by the next step of the path.
    const wayOn = footer?.nextElementSibling?.closest(".kd-next-step") ?? footer;
    wayOn?.scrollIntoView({ block: "nearest", behavior: still ? "instant" : "smooth" });
    if (!progress.trouble) return;
    footer?.after(notice);
    notice.textContent = TROUBLES[progress.trouble];
  };
  document.addEventListener("klondike-solved", solved, { signal });

  const clear = () => {
    if (!confirm(say("Clear every tick and star, and start the course again?"))) return;
    clearProgress();
    forgetSolvedBoards();
    draw();
  };
  document.querySelector(".kd-course button")?.addEventListener("click", clear, { signal });
  // Whoever picks a solved puzzle from the list wants another try at it.
  for (const link of all(document, ".kd-course a")) {
    link.addEventListener("click", forgetSolvedBoards, { signal });
  }
}

function draw() {
  const data = progress.read();
  for (const element of all(document, "[data-puzzle]")) {
    const result = data.results[element.dataset.puzzle ?? ""];
    set(element, { "data-result": result });
    if (element.matches(".kd-onward")) {
      one(element, ".kd-result").textContent = RESULTS[result] ?? "";
      one(element, "a").classList.toggle("md-button--primary", Boolean(result));
    } else {
      const name = `${element.textContent}. ${element.title}`;
      set(element, { "aria-label": result ? say("{name}: {result}", { name, result: RESULTS[result] }) : name });
    }
  }
  const overview = document.querySelector(".kd-course");
  if (overview) drawOverview(overview, data);
}

/**
 * @param {Element} overview
 * @param {import("./progress.js").Progress} data
 */
function drawOverview(overview, data) {
  const tiles = all(overview, "[data-puzzle]");
  const course = tiles.map((tile) => tile.dataset.puzzle ?? "");
  const solved = course.filter((puzzle) => data.results[puzzle]).length;
  const inPar = course.filter((puzzle) => data.results[puzzle] === "par").length;
  // The first stage teaches the moves, so whoever knows them is sent there only when nothing else is left.
  const later = course.filter((puzzle) => !FIRST_STAGE.includes(puzzle));
  const skips = knowsTheMoves() && later.some((puzzle) => !data.results[puzzle]);
  const next = tiles[course.indexOf(nextPuzzle(skips ? later : course, data) ?? "")];

  const counts = { solved, total: course.length, stars: inPar };
  one(overview, "label").textContent = solved
    ? say("{solved} of {total} solved, {stars} with a star", counts)
    : say("{solved} of {total} solved", counts);
  set(one(overview, "progress"), { value: solved });
  set(one(overview, "button"), { disabled: !solved });
  for (const tile of tiles) set(tile, { "aria-current": tile === next && "step" });

  const onward = one(overview, ".md-button");
  set(onward, { href: (next ?? tiles[0]).getAttribute("href") });
  const number = next?.textContent ?? "";
  if (!solved) onward.textContent = skips ? say("Start at puzzle {number}", { number }) : say("Start the course");
  else if (!next) onward.textContent = say("Every star! Play them again");
  else if (solved < course.length) onward.textContent = say("Continue with puzzle {number}", { number });
  else onward.textContent = say("Try for a star in puzzle {number}", { number });
}

defineElement("course", mount);
