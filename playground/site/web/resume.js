// A link marked `data-resume` takes a returning player straight back to their game.

import { all } from "../../klondike_playground/web/shared/dom.js";
import { isGameInProgress, loadGames } from "../../klondike_playground/web/store/saved-games.js";
import { defineElement } from "./elements.js";

/** Make the link to the game the page's main button, and give it the words of `data-resume`. */
async function offerResume() {
  await loadGames();
  for (const link of all(document, "a[data-resume]")) {
    if (!isGameInProgress()) return;
    for (const other of all(link.parentElement ?? link, ".md-button")) {
      other.classList.toggle("md-button--primary", other === link);
    }
    link.textContent = link.dataset.resume ?? "";
  }
}

defineElement("resume", offerResume);
