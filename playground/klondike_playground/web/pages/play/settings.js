// The settings sheet. Each choice is saved as soon as it is made.

import { playSound } from "../../board/sound.js";
import { handOver } from "../../game/hand-over.js";
import { Dialog } from "../../shared/dialog.js";
import { say } from "../../shared/messages.js";
import { gamesSetAside } from "../../store/saved-games.js";
import { prefer, settingsStore } from "../../store/settings.js";
import { cannotSave, setAside } from "../../store/storage.js";
import { settingsView } from "./view/settings.js";

export class SettingsSheet {
  /** The saved data that could not be used. */
  setAside = /** @type {{key: string, text: string}[]} */ ([]);
  #dialog;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.#dialog = new Dialog(say("Settings"), ({ told }) => settingsView(this, told), signal);
    this.#dialog.element.classList.add("kd-halves", "kd-settings");
    void gamesSetAside().then((games) => {
      this.setAside = [...setAside(), ...games];
      this.#dialog.redraw();
    });
  }

  /** @type {typeof prefer} */
  choose(name, value) {
    prefer(name, value);
    if (name === "sound") playSound("home");
    this.#dialog.tell(cannotSave(settingsStore.trouble));
  }

  download() {
    const text = JSON.stringify(this.setAside, null, 2);
    return handOver(new File([text], "klondike-set-aside.json", { type: "application/json" }), this.#signal);
  }
}
