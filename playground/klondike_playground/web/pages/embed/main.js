// The script of the bare board for an iframe. It stores nothing, so its link is never dropped.

import { say, sentences } from "../../shared/messages.js";
import { defineBoards } from "../../session/element.js";
import { linkRequest, pageSettings } from "../../game/arrival.js";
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
  const play = async () => open(`${settings.links.play}?${(await game.share(record)).now}`);
  /** @type {WholeGame} */
  const game = new WholeGame(
    board,
    settings,
    {
      actions: { reset: restart, play: () => game.gesture(play) },
      changed: showFacts,
      restart,
      rewind: (moves) => game.session.goTo(moves).then(() => true),
      solverPlays: () => {},
      lineWarning: () => "",
    },
    signal,
  );
  sendKeysToTable(board, signal);

  const link = linkRequest(location.search);
  try {
    const opened = link ? await game.fetch(link) : settings;
    if (!opened) return;
    ({ game: record, about } = opened);
    game.open(opened, { told: say("Drag a card, or tap it to send it to its best place.") });
    linked = game.session.moves;
    showFacts();
  } catch (error) {
    game.status.tell(sentences(say("This link cannot be opened."), Object(error).message), "warn");
  }
}

defineBoards({ game: (board, signal) => void mount(board, signal) });
