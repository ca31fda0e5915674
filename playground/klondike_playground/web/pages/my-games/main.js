// The script of the page of the player's games.

import { defineBoards } from "../../session/element.js";
import { mount } from "./games-page.js";

defineBoards({ games: mount });
