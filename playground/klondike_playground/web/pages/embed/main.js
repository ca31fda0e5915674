// The script of the bare board for an iframe. It stores nothing, so its link is never dropped.

import { say, sentences } from "../../shared/messages.js";
import { engine } from "../../worker/client.js";
import { defineBoards } from "../../session/element.js";
import { hasUnknownCards, linkRequest, pageSettings } from "../../game/arrival.js";
import { sendKeysToTable } from "../../game/frame.js";
import { showScoreboard } from "../../game/scoreboard.js";
import { WholeGame } from "../../game/whole-game.js";

/**
 * @param {HTMLElement} board
 * @param {AbortSignal} signal
 */
async function mount(board, signal) {
  const settings = pageSettings(board);
  let { game: record, about } = settings;
  /** @type {string[]} */
  let linked = [];
  const showFacts = () => showScoreboard(board, game, { game: record, about });
  const restart = () => game.gesture(() => game.session.goTo(linked));
  const openIn = async (/** @type {string} */ page, hash = "") => open(`${page}?${(await game.share(record)).now}${hash}`);
  /** @type {WholeGame} */
  const game = new WholeGame(
    board,
    settings,
    {
      actions: { reset: restart, play: () => game.gesture(() => openIn(settings.links.play)) },
      changed: showFacts,
      restart,
      review: settings.links.analyse ? () => game.gesture(() => openIn(settings.links.analyse, "#review")) : undefined,
      solverPlays: () => {},
      lineWarning: () => "",
    },
    signal,
  );
  sendKeysToTable(board, signal);

  const link = linkRequest(location.search);
  const isPartial = hasUnknownCards(link);
  try {
    const opened = link ? await game.fetch(isPartial ? await filled(link) : link) : settings;
    if (!opened) return;
    ({ game: record, about } = opened);
    const shuffled = isPartial && say("The unknown cards have been shuffled.");
    game.open(opened, { told: sentences(shuffled, say("Drag a card, or tap it to send it to its best place.")) });
    linked = game.session.moves;
    showFacts();
  } catch (error) {
    game.status.tell(sentences(say("This link cannot be opened."), Object(error).message), "warn");
  }
}

/**
 * The same link with its unknown cards shuffled, as the editor's Play does it.
 * @param {import("../../shared/protocol.js").LinkRequest} link
 */
async function filled(link) {
  const { draft, moves } = await engine.ask({ ...link, do: "edit" });
  const { filled } = await engine.ask({ do: "export", draft });
  const scoring = link.pairs.filter(([name]) => name === "scoring");
  return { ...link, pairs: [...new URLSearchParams(filled), ["moves", moves], ...scoring] };
}

defineBoards({ game: (board, signal) => void mount(board, signal) });
