// What both uses of the editor have around the table: Undo, the rules, and any trouble with saving.

import { one, set } from "../../../shared/dom.js";
import { draw } from "../../../shared/view.js";
import { workStore } from "../../../store/editor-work.js";
import { cannotSave } from "../../../store/storage.js";
import { isGame, placesOf } from "../draft.js";
import { drawTitle } from "./words.js";

/**
 * @param {import("../editor-page.js").EditorPage} page
 * @param {import("../../../store/editor-work.js").Work} work
 */
export function drawFrame({ board, buttons, now: { draft } }, { past, future }) {
  buttons.update("undo", { usable: past.length > 0 });
  buttons.update("redo", { usable: future.length > 0 });
  buttons.facts({ draw: drawTitle(draft) });
  const [note, trouble] = [one(board, ".kd-trouble"), cannotSave(workStore.trouble)];
  draw(note, trouble);
  set(note, { hidden: !trouble });
  set(board, { "data-ready": isGame(draft) && placesOf(draft).size > 0 });
}
