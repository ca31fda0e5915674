// What the review says at each place, and the buttons under it. A second try has its own words.

import { html } from "lit-html";

import { withNames } from "../../../board/names.js";
import { visit } from "../../../game/arrival.js";
import { isTutorOn, turnTutorOn } from "../../../game/newcomer.js";
import { detail, offer, quietOffer } from "../../../session/status.js";
import { say, sayCount, sentences } from "../../../shared/messages.js";
import { preferences } from "../../../store/settings.js";

/** @typedef {import("../review.js").Review} Review */
/** @typedef {import("../review.js").Reply} Reply */
/** @typedef {import("../review.js").Note} Note */
/** @typedef {import("../../../game/offers.js").Offer} Offer */

/** @param {Note} note */
function headline({ mark, index, move }) {
  const names = { number: index + 1, move };
  if (mark === "mistake") return say("Move {number} ({move}) was a mistake.", names);
  return mark === "slip" ? say("Move {number} ({move}) was a small slip.", names) : say("Move {number} ({move}) was a good find.", names);
}

/** @type {(review: Review, reply: Reply) => void} */
export function tellOf(review, { verdict, hindsight, chances, notes, puzzles }) {
  const { status, session } = review.game;
  const { note, place, wayBack } = review;
  const taught = (review.isAtWayBack ? wayBack : note)?.lesson;
  const lesson = taught && status.link("strategy", taught, note?.isException ? say("How to spot it") : say("See the lesson"));
  const tone = !note ? "plain" : note.cause ? "warn" : "good";
  if (place.screen === "verdict") {
    status.tell(verdict.headline, tone, detail(verdict.detail, lesson), hindsightView(review, hindsight));
  } else if (wayBack && review.isAtWayBack) {
    status.tell(wayBack.headline, "plain", detail(wayBack.detail, lesson));
  } else if (note) {
    status.tell(headline(note), tone, detail(note.remark, lesson), aside(note.stakes));
  } else if (place.screen === "end") {
    const practice = sayCount("{count} mistake from this game is now a puzzle for you.", "{count} mistakes from this game are now puzzles for you.", puzzles.length);
    const hasPuzzles = puzzles.length > 0 && review.page.onward().puzzles;
    const passed = notes.filter(({ cause, index }) => cause && index !== verdict.index && !review.tour.includes(index)).length;
    const slips = passed > 0 && sayCount("{count} small slip was passed over: it is under “All moves”.", "{count} small slips were passed over: they are under “All moves”.", passed);
    const more = sentences(hasPuzzles && practice, slips) || say("“All moves” shows how your chance rose and fell.");
    status.tell(say("That is the end of the review."), "plain", detail(more), tutorOffer(review));
  } else {
    const chance = place.screen === "move" && say("Chance of winning, by the cards seen so far: {chance}%.", { chance: chances[place.count] });
    status.tell(sentences(session.view?.told, chance));
  }
}

/** At the end of a line that was shown. @param {Review} review */
export function tellPlayed({ game, isAtWayBack }) {
  game.status.tell(sentences(say("That is the way."), isAtWayBack && say("From here the game can still be won.")), "good");
}

/** Under a move to try again, the way back is offered beside its words. @type {(review: Review, hindsight: Reply["hindsight"]) => unknown} */
function hindsightView(review, { text, wayBack }) {
  const { featured } = review;
  const back = featured && wayBack && wayBack.count !== featured.index ? quietOffer(...goingBack(review, wayBack.count)) : "";
  return aside(text, back);
}

/** What came of a move, in a quieter line. @type {(text: string, more?: unknown) => unknown} */
const aside = (text, more) => html`<span class="kd-detail kd-hindsight">${withNames(text)} ${more}</span>`;

/** @type {(review: Review, count: number) => [string, () => unknown]} */
const goingBack = (review, count) => [say("Go to move {number}", { number: count + 1 }), () => review.toMove(count)];

/** Only where it would have spoken. A player who has turned it off is not asked again. @param {Review} review */
function tutorOffer(review) {
  const hasMistake = review.reply?.notes.some(({ mark }) => mark === "mistake");
  const isOffered = hasMistake && review.page.onward().nextDeal && preferences().tutor === "auto" && !isTutorOn();
  const turnOn = offer(say("Turn it on"), () => turnTutorOn(review.game.status));
  return isOffered && detail(say("The tutor can warn you of a mistake as you make it."), turnOn);
}

/** @type {(review: Review, reply: Reply) => Offer[]} */
export function offersOf(review, reply) {
  const { note, place, attempt, tour, wayBack } = review;
  const { here } = review.page.onward();
  const playOn = () => /** @type {Offer[]} */ (here ? [[say("Play from here"), here]] : []);
  const next = (isMain = false) => /** @type {Offer} */ ([say("Next"), () => review.next(), isMain]);
  if (place.screen === "astray") return [[say("Back to the review"), () => review.toMove(place.count), true], ...playOn()];
  if (review.line) return review.line.isPlayed ? withMain(review, [...playOn(), next()]) : [next()];
  if (wayBack && review.isAtWayBack) {
    /** @type {Offer[]} */
    const again = [...playOn(), [say("Show me"), () => review.showLine(wayBack.steps, say("The solver sees every card, and starts its win like this."))]];
    if (!wayBack.needsLuck) return withMain(review, [...again, next()]);
    const isAll = place.screen === "verdict" && !tour.length;
    return withMain(review, [(isAll && newGame(review)[0]) || next(), ...again]);
  }
  if (place.screen === "verdict" && !note && wayBack) return withMain(review, [goingBack(review, wayBack.count), ...newGame(review)]);
  if (place.screen === "verdict" && reply.verdict.kind === "unfinished") {
    const back = backToGame(review, reply);
    return withMain(review, [...(back.length ? back : playOn()), [say("Show me"), () => review.showLine(reply.verdict.steps)], next()]);
  }
  if (!note) {
    const isLast = place.screen === "end" || (place.screen === "verdict" && !tour.length);
    return isLast ? withMain(review, waysOn(review, reply)) : [next(true)];
  }
  if (!note.cause) return [next(true)];
  /** @type {Offer} */
  const showMe = [say("Show me"), () => review.showWay(note)];
  if (!attempt) return [[say("Try it again"), () => review.tryAgain(note), true], showMe, next()];
  const { judgement } = attempt;
  if (!judgement) return attempt.isShown ? [next()] : [showMe, next()];
  if (judgement.standing === "mended") {
    if (judgement.isLost || reply.tooLate.includes(note.index) || (wayBack?.needsLuck && wayBack.count === note.index)) return [next(true)];
    // Whoever has mended the move that cost them the game wants that game back.
    const isRescue = reply.verdict.kind !== "won" && note === review.featured;
    return isRescue ? withMain(review, [...playOn(), next()]) : [...playOn(), next(true)];
  }
  /** @type {Offer} */
  const takeBack = [say("Take it back"), () => attempt.takeBack()];
  return withMain(review, judgement.takeBack ? [takeBack, showMe, next()] : [showMe, takeBack, next()]);
}

/** @type {(review: Review) => Offer[]} */
function newGame(review) {
  const { nextDeal } = review.page.onward();
  return nextDeal ? [[say("New game"), () => visit(nextDeal)]] : [];
}

/** @type {(review: Review, reply: Reply) => Offer[]} */
function backToGame(review, { verdict, hindsight }) {
  const onward = review.page.onward();
  const goesOn = verdict.kind === "unfinished" ? !hindsight.wayBack : verdict.kind !== "won" && hindsight.finding === "still-winnable";
  const address = onward.laterGame || (goesOn && onward.game);
  return address ? [[say("Back to my game"), () => visit(address)]] : [];
}

/** @type {(review: Review, reply: Reply) => Offer[]} */
function waysOn(review, reply) {
  const address = reply.puzzles.length > 0 && review.page.onward().puzzles;
  /** @type {Offer[]} */
  const practice = address ? [[say("Practise my mistakes"), () => visit(address)]] : [];
  return [...practice, ...backToGame(review, reply), ...newGame(review)];
}

/** The first way on is the main one. @type {(review: Review, offers: Offer[]) => Offer[]} */
function withMain(review, offers) {
  const [[label, action] = [say("Close the review"), review.page.close], ...others] = offers;
  return [[label, action, true], ...others];
}
