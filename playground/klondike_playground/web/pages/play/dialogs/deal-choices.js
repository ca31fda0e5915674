// The choices of the New game menu. Those that a beginner does not need are folded away.

import { all, make, one } from "../../../shared/dom.js";
import { say, sayIn, sentences } from "../../../shared/messages.js";
import { preferences } from "../../../store/settings.js";
import { choice, note } from "../../../game/dialog.js";
import { passesOf, usualDeal } from "../dealer.js";

/** @typedef {import("../../../shared/protocol.js").VariantRecord} Variant */

export class DealChoices {
  #variants;
  #passes = {
    1: choice("passes1", say("Passes"), { unlimited: say("Unlimited"), 1: sayIn("passes", "One") }),
    3: choice("passes3", say("Passes"), { 3: sayIn("passes", "Three"), unlimited: say("Unlimited") }),
  };
  #shuffles = { usual: shuffles("deal"), vegas: shuffles("vegasDeal") };
  #grades = choice("grade", say("Difficulty"), {
    any: sayIn("difficulty", "Any"),
    easy: say("Easy"),
    medium: say("Medium"),
    hard: say("Hard"),
  });
  #total = choice("total", say("Running total"), { off: say("Off"), on: say("On") });
  #passesPlace = make("div");
  #shufflePlace = make("div");
  /** What the choices come to, in words. */
  explanation = note();

  /** @param {Variant[]} variants */
  constructor(variants) {
    this.#variants = variants;
    const modes = variants.filter(({ isMode }) => isMode).map(({ draw, name }) => [draw, name]);
    const scoring = choice("scoring", say("Scoring"), {
      standard: sayIn("scoring", "Standard"),
      vegas: say("Vegas"),
      none: sayIn("scoring", "None"),
    });
    const more = make(
      "details",
      {},
      make("summary", {}, say("Passes and scoring")),
      make("div", {}, this.#passesPlace, scoring, this.#total),
    );
    const mode = choice("draw", say("Mode"), Object.fromEntries(modes));
    this.element = make("div", {}, mode, this.#shufflePlace, this.#grades, more);
  }

  /** The variant that is chosen, of those that allow the scoring. */
  get variant() {
    const { draw, scoring, passes1, passes3 } = preferences();
    const allowed = this.#variants.filter(
      (each) => String(each.draw) === draw && each.scorings.includes(scoring),
    );
    const passes = draw === "3" ? passes3 : passes1;
    return allowed.find((each) => passesOf(each) === passes) ?? allowed[0];
  }

  get request() {
    const { draw, scoring } = preferences();
    return usualDeal({ draw, passes: passesOf(this.variant), scoring });
  }

  /** Show what follows from the choices made. */
  update() {
    const { variant, request } = this;
    const isVegas = request.scoring === "vegas";
    const isRandom = request.pick === "random";
    const passes = this.#passes[variant.draw === 3 ? 3 : 1];
    // Vegas leaves no choice of passes. The player's own comes back with another scoring.
    disable(passes, isVegas && say("set by Vegas scoring"));
    for (const input of all(passes, "input")) {
      Object.assign(input, { checked: input.getAttribute("value") === request.passes });
    }
    put(this.#passesPlace, passes);
    put(this.#shufflePlace, isVegas ? this.#shuffles.vegas : this.#shuffles.usual);
    const ungraded = !variant.isMode && say("only with the usual passes");
    disable(this.#grades, isRandom ? say("only for winnable deals") : ungraded);
    disable(this.#total, !isVegas && say("only with Vegas scoring"));
    this.explanation.textContent = sentences(
      describe(variant),
      isVegas && say("Vegas: a deal costs 52, and each card sent up earns 5."),
      request.scoring === "none" && say("No score is kept."),
      isRandom ? say("A true shuffle may be impossible.") : say("Our solver has won it."),
    );
  }
}

/** @param {"deal" | "vegasDeal"} setting */
function shuffles(setting) {
  const labels = { winnable: say("Winnable"), random: say("Random deal") };
  return choice(setting, sayIn("noun", "Shuffle"), labels);
}

/**
 * @param {HTMLFieldSetElement} choices
 * @param {string | false} reason why they cannot be chosen, if they cannot
 */
function disable(choices, reason) {
  choices.disabled = Boolean(reason);
  choices.querySelector("legend small")?.remove();
  if (reason) one(choices, "legend").append(make("small", {}, ` (${reason})`));
}

/**
 * A choice that is there already is left alone, and so keeps the focus.
 * @param {HTMLElement} place
 * @param {HTMLElement} choices
 */
function put(place, choices) {
  if (!place.contains(choices)) place.replaceChildren(choices);
}

/** @param {Variant} variant */
function describe({ draw, passes }) {
  if (draw === 1) return passes ? say("One card a tap, and only one pass.") : say("One card a tap.");
  return passes
    ? say("Three cards a tap, and three passes.")
    : say("Three cards a tap, and as many passes as you like.");
}
